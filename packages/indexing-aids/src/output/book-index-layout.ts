/** The parts of a book index's layout that all output formats share. */
import { getSortKey } from '../book-index/book-index.ts';
import type { BookEntry, BookIndex, Locator } from '../book-index/entries.ts';

export function formatRange({ from, to }: Locator): string {
  return to === undefined ? from : `${from}–${to}`;
}

/** Returns an entry's cross-reference. `targets` is empty if it has none. */
export function getCrossReference({ see, seeAlso }: BookEntry): { label: string; targets: string[] } {
  return see.length ? { label: 'See', targets: see } : { label: 'See also', targets: seeAlso };
}

export function formatSection({ label, title }: BookIndex['sections'][number]): string {
  return label === title ? title : `${label} ${title}`;
}

export function formatLegend({ unit }: BookIndex): string {
  return `Numbers refer to ${unit}s. Bold marks the main discussion.`;
}

export function groupByLetter(entries: readonly BookEntry[]): Map<string, BookEntry[]> {
  const groups = new Map<string, BookEntry[]>();
  for (const entry of entries) {
    const first = /^[\p{L}\p{N}]/u.exec(getSortKey(entry.term))?.[0] ?? '0';
    const letter = /\p{Ll}/u.test(first) ? first.toUpperCase() : /\p{N}/u.test(first) ? '0–9' : 'Other';
    if (!groups.get(letter)?.push(entry)) groups.set(letter, [entry]);
  }
  return groups;
}
