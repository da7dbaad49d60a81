/** Formats a search result as text. Color and line wrapping apply only on a terminal. */
import { styleText } from 'node:util';
import type { FacetCount, Hit, ScoreParts, SearchOptions, SearchResult, Span, TermScore } from '@termwise/engine';
import { DEFAULT_SNIPPET_LENGTH } from '@termwise/query';
import { sanitizeForTerminal } from './output.ts';

const MAX_LINE_WIDTH = 100;
/** A snippet of at least this fraction of the maximum length that does not end a sentence was truncated. */
const TRUNCATED_SNIPPET_FRACTION = 0.72;

type TextWrapper = (text: string, indent: string) => string;

export async function formatResult(
  { hits, added, total, facets = {}, omittedFacetValues, rangeFacets = {} }: SearchResult,
  options: SearchOptions,
): Promise<string> {
  const wrapText = await loadTextWrapper();
  const offset = options.offset ?? 0;
  const rankWidth = String(offset + hits.length).length;
  const formattedHits = hits.map((hit, i) =>
    formatHit(hit, `${String(offset + i + 1).padStart(rankWidth)}. `, options, wrapText),
  );
  const blocks = [
    formattedHits.join(options.snippets === false && !options.explain ? '\n' : '\n\n'),
    ...Object.entries(facets).map(([field, counts]) => formatFacet(field, counts, omittedFacetValues?.[field])),
    ...Object.entries(rangeFacets).map(([field, { buckets }]) =>
      formatFacet(
        field,
        buckets.map(({ label, count }) => ({ value: label, count })),
      ),
    ),
    added?.length ? wrapText(`Feedback added: ${added.map(({ term }) => toSingleLine(term)).join(', ')}`, '') : '',
    total === undefined ? '' : formatTotal(total, offset, hits.length),
  ];
  return blocks.filter(Boolean).join('\n\n');
}

function formatHit(hit: Hit, rank: string, options: SearchOptions, wrapText: TextWrapper): string {
  const { section } = hit;
  const page = hit.page ?? section?.page;
  const indent = ' '.repeat(rank.length);
  const details = [
    page && `page ${page}`,
    formatSortValue(hit, options.sort),
    hit.score > 0 && `score ${hit.score.toFixed(3)}`,
  ];
  const formatDetails = (...prefixes: string[]): string =>
    applyStyle('dim', toSingleLine([...prefixes, ...details].filter(Boolean).join(' · ')));
  const link = section?.anchor ? `${hit.id}#${section.anchor}` : hit.id;
  const heading = hit.title?.trim()
    ? [
        rank + wrapText(highlightSpans(hit.title, hit.titleHighlights, 'bold'), indent).trimStart(),
        indent + formatDetails(link),
      ]
    : [`${rank}${applyStyle('bold', toSingleLine(link))}  ${formatDetails()}`.trimEnd()];
  const headingPath = toSingleLine(section?.headings.filter((text) => text !== hit.title).join(' › ') ?? '');
  const body =
    section?.text === undefined || options.snippets === false
      ? formatSnippet(hit, options.snippetLength)
      : section.text.trim().split(/\r?\n/).map(sanitizeForTerminal).join('\n');
  const explanation = hit.explanation?.length ? formatExplanation(hit.explanation).map((row) => indent + row) : [];
  if (hit.scoreParts) explanation.push(indent + formatScoreParts(hit.scoreParts));
  const lines = [...heading, wrapText(applyStyle('bold', headingPath), indent), wrapText(body, indent), ...explanation];
  return lines.filter((line) => line.trim()).join('\n');
}

/** Formats the sort field and its value. Nested fields are not shown. */
function formatSortValue({ fields = {} }: Hit, sort: string | undefined): string | undefined {
  const name = sort?.replace(/^-/, '').toLowerCase();
  return Object.entries(fields)
    .find(([field]) => field.toLowerCase() === name)
    ?.join(' ');
}

function formatSnippet({ snippet, highlights, passage }: Hit, maxLength = DEFAULT_SNIPPET_LENGTH): string {
  if (!snippet || !passage || passage.field === 'title') return '';
  const label = passage.field === 'text' ? '' : applyStyle('dim', `${toSingleLine(passage.field)}: `);
  const leadingEllipsis = passage.start > 0 && /^\p{Ll}/u.test(snippet) ? '… ' : '';
  const trailingEllipsis =
    snippet.length >= TRUNCATED_SNIPPET_FRACTION * maxLength && !/[.!?。！？]["'”’)]?$/.test(snippet) ? ' …' : '';
  return label + leadingEllipsis + highlightSpans(snippet, highlights) + trailingEllipsis;
}

function formatExplanation(termScores: TermScore[]): string[] {
  const rows = termScores.map(({ term, queryWeight, frequency, stw, idf, length, score }) => [
    queryWeight.toFixed(3),
    String(frequency),
    ...[stw, idf, length, score].map((value) => value.toFixed(3)),
    toSingleLine(term),
  ]);
  const [header, ...body] = alignColumns([['query weight', 'count', 'STW', 'IDF', 'length', 'score', 'term'], ...rows]);
  return [applyStyle('dim', header), ...body];
}

function formatScoreParts({ lexical, semantic, similarity, crossEncoder, exactMatch }: ScoreParts): string {
  const formatPart = (label: string, value?: number): string =>
    value === undefined ? '' : `${label} ${value.toFixed(3)}`;
  const parts = [
    formatPart('lexical', lexical),
    similarity !== undefined && `${formatPart('semantic', semantic)} (${formatPart('cosine', similarity)})`,
    formatPart('cross-encoder', crossEncoder),
    formatPart('exact match', exactMatch),
  ];
  return parts.filter(Boolean).join(' + ');
}

function formatFacet(field: string, counts: FacetCount[], omittedCount = 0): string {
  const rows = alignColumns(counts.map(({ value, count }) => [String(count), toSingleLine(value)]));
  if (omittedCount > 0) {
    rows.push(
      applyStyle('dim', `and ${omittedCount.toLocaleString('en')} more ${omittedCount === 1 ? 'value' : 'values'}`),
    );
  }
  return rows.length > 0 ? [applyStyle('bold', toSingleLine(field)), ...rows.map((row) => `  ${row}`)].join('\n') : '';
}

function formatTotal(total: number, offset: number, hitCount: number): string {
  const matches = `${total.toLocaleString('en')} ${total === 1 ? 'match' : 'matches'}`;
  return hitCount > 0 && hitCount < total ? `${offset + 1}-${offset + hitCount} of ${matches}` : matches;
}

/** Right-aligns every column except the last, which is free text. */
export function alignColumns(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((maxWidth, row) => Math.max(maxWidth, row[column].length), 0),
  );
  return rows.map((row) => row.map((cell, i) => (i < row.length - 1 ? cell.padStart(widths[i]) : cell)).join('  '));
}

/** Collapses whitespace and replaces control characters. */
export function toSingleLine(text: string): string {
  return sanitizeForTerminal(text.replace(/\s+/g, ' '));
}

function highlightSpans(text: string, spans: Span[] = [], style?: 'bold'): string {
  const formatPlain = (part: string): string => (style ? applyStyle(style, toSingleLine(part)) : toSingleLine(part));
  let [result, offset] = ['', 0];
  for (const [start, end] of spans) {
    result +=
      formatPlain(text.slice(offset, start)) +
      applyStyle('bold', applyStyle('red', toSingleLine(text.slice(start, end))));
    offset = end;
  }
  return result + formatPlain(text.slice(offset));
}

function applyStyle(style: 'bold' | 'dim' | 'red', text: string): string {
  return text && process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

async function loadTextWrapper(): Promise<TextWrapper> {
  if (!process.stdout.isTTY) return (text, indent) => text.replace(/^(?=.)/gm, indent);
  const { default: wrapAnsi } = await import('wrap-ansi');
  const lineWidth = Math.min(process.stdout.columns || MAX_LINE_WIDTH, MAX_LINE_WIDTH);
  return (text, indent) => wrapAnsi(text, lineWidth - indent.length, { hard: true }).replace(/^/gm, indent);
}
