/** Formats the first five `ids` and the number omitted, for an error message. */
export function formatIdSample(ids: string[]): string {
  return ids.slice(0, 5).join(', ') + (ids.length > 5 ? ` and ${ids.length - 5} more` : '');
}
