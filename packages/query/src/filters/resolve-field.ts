import { TermwiseError } from '@termwise/common';

/**
 * Resolves `name` to a field: by exact match, case-insensitively, as `$source` for `source` (a shell would expand the
 * `$`), or as `metadata.year` for `year`. Returns undefined if no field matches.
 * @throws TermwiseError `usage` if more than one matches.
 */
export function findField(name: string, fields: readonly string[]): string | undefined {
  if (fields.includes(name)) return name;
  const normalized = name.trim().toLowerCase();
  const matchers: ((field: string) => boolean)[] = [
    (field) => field === normalized,
    (field) => field === `$${normalized}`,
    (field) => field.endsWith(`.${normalized}`),
  ];
  for (const isMatch of matchers) {
    const candidates = fields.filter((field) => isMatch(field.toLowerCase()));
    if (candidates.length === 1) return candidates[0];
    if (candidates.length > 1) {
      const remedy = 'Use the full name, as the statistics of the index list it';
      throw new TermwiseError('usage', `The name "${name}" matches ${candidates.length} fields. ${remedy}.`);
    }
  }
  return undefined;
}
