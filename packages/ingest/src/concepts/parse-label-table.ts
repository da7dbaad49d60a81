import { type Concept, createConcept, normalizeWhitespace } from './concept.ts';

type ColumnRole = 'preferred' | 'alternative' | 'hidden' | 'uri';

/** Matched against a lowercase header without its prefix ("skos:"), language tag, digits and separators. */
const HEADER_PATTERNS: [ColumnRole, RegExp][] = [
  [
    'alternative',
    /^(?:alt(?:ernat(?:iv)?e)?|nonpreferred|entry|variant)(?:label|term|name)?s?$|^(?:synonyms?|aliases|alias|usedfor|uf)$/,
  ],
  ['hidden', /^hidden(?:label|term)?s?$/],
  ['preferred', /^pref(?:erred)?(?:label|term|name)?s?$/],
  ['uri', /^(?:concept)?(?:ur[il]|iri)$/],
];
/** These headers apply only if no column has a more specific one. */
const GENERIC_HEADER_PATTERNS: [ColumnRole, RegExp][] = [
  ['preferred', /^(?:label|term|name|descriptor|heading|subject|concept)$/],
  ['uri', /^(?:concept|class)?(?:id|identifier)$/],
];
const URI_PATTERN = /^(?:https?:\/\/|urn:)\S+$/i;
const DELIMITERS = ['\t', ';', ','];
/** A title and blank rows can precede the header. */
const MAX_HEADER_ROW = 10;

/**
 * Parses a CSV or TSV file of labels. Without a header, a row's URI is recognized by its scheme, its first other cell
 * is the preferred label, and the rest are alternative labels. Rows with the same URI, or else label, are merged.
 */
export async function parseLabelTable(text: string): Promise<Concept[]> {
  const { parse } = await import('csv-parse/sync');
  const content = text.replace(/^sep=.\r?\n/, '');
  const parseRows = (delimiter: string, to?: number): string[][] =>
    parse(content, {
      delimiter,
      to,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      skip_records_with_empty_values: true,
      comment: '#',
      comment_no_infix: true,
    });

  const layouts = DELIMITERS.map((delimiter) => {
    let rows: string[][] = [];
    try {
      rows = parseRows(delimiter, MAX_HEADER_ROW);
    } catch {
      // The quotes are unbalanced for this delimiter. If they are for all, the complete parse reports it.
    }
    const headerIndex = rows.findIndex((row, i) => isHeader(row, i === 0));
    const score =
      headerIndex < 0 ? rows.filter((row) => row.length > 1).length : MAX_HEADER_ROW + rows[headerIndex].length;
    return { delimiter, headerIndex, score };
  });
  const { delimiter, headerIndex } = layouts.reduce((best, layout) => (layout.score >= best.score ? layout : best));
  const rows = parseRows(delimiter);
  const headerRoles = headerIndex < 0 ? undefined : getColumnRoles(rows[headerIndex]);

  const concepts = new Map<string, Concept>();
  for (const row of rows.slice(headerIndex + 1)) {
    if (headerRoles && row.every((cell, i) => cell === rows[headerIndex][i])) continue;
    if (headerRoles && row.slice(headerRoles.length).some((cell) => cell.trim())) {
      const cause = `the row "${row.join(delimiter).slice(0, 80)}" has more cells than the header`;
      throw new Error(`${cause}; a label that contains "${delimiter}" must be quoted`);
    }
    const roles = headerRoles ?? inferCellRoles(row);
    const getCells = (role: ColumnRole): string[] => row.filter((cell, i) => roles[i] === role && cell.trim());
    const getLabels = (role: ColumnRole): string[] =>
      getCells(role).flatMap((cell) =>
        cell
          .split(/[|;\r\n]/)
          .map(normalizeWhitespace)
          .filter(Boolean),
      );
    const [preferredLabel, ...otherLabels] = getCells('preferred').map(normalizeWhitespace);
    const uri = getCells('uri')[0]?.trim();
    const concept = concepts.get(uri ?? preferredLabel) ?? (preferredLabel && createConcept(preferredLabel, uri));
    if (!concept) continue;
    concepts.set(uri ?? preferredLabel, concept);
    concept.alternativeLabels.push(...otherLabels, ...getLabels('alternative'));
    concept.hiddenLabels.push(...getLabels('hidden'));
  }
  return [...concepts.values()];
}

/** A later row with one generic header, such as "term", is a concept. */
function isHeader(row: string[], isFirstRow: boolean): boolean {
  const roles = getColumnRoles(row).filter(Boolean);
  return roles.includes('preferred') && (isFirstRow || roles.length > 1);
}

function getColumnRoles(header: string[]): (ColumnRole | undefined)[] {
  const names = header.map((cell) => cell.toLowerCase().replace(/^\s*skos:|@.*|\(.*|[^a-z]/g, ''));
  const roles = names.map((name) => HEADER_PATTERNS.find(([, pattern]) => pattern.test(name))?.[0]);
  for (const [role, pattern] of GENERIC_HEADER_PATTERNS) {
    const column = roles.includes(role) ? -1 : names.findIndex((name) => pattern.test(name));
    if (column >= 0) roles[column] = role;
  }
  return roles;
}

function inferCellRoles(row: string[]): ColumnRole[] {
  const preferredColumn = row.findIndex((cell) => cell.trim() && !URI_PATTERN.test(cell.trim()));
  return row.map((cell, i) =>
    URI_PATTERN.test(cell.trim()) ? 'uri' : i === preferredColumn ? 'preferred' : 'alternative',
  );
}
