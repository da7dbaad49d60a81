/** A heading's printed number, and its title without that number. */
export interface SectionNumber {
  label: string;
  title: string;
  /** The numeric components, by which sections are ordered. */
  path: number[];
}

const SECTION_NUMBER_PATTERN =
  /^(?:(chapter|appendix|section)\s+(\d{1,3}(?:\.\d+)*|[A-Z]{1,7})|(\d{1,3}(?:\.\d+)*|[A-Z](?:\.\d+)+))\b[.:]?\s*/i;
/** Orders appendices after all chapters. */
const APPENDIX_BASE = 1000;
const NUMBER_WORDS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);

export function parseSectionNumber(heading: string): SectionNumber | undefined {
  const [prefix, keyword = '', keywordNumber, bareNumber] = SECTION_NUMBER_PATTERN.exec(heading) ?? [];
  if (!prefix) return undefined;
  const number = keywordNumber ?? bareNumber;
  const [first, ...rest] = number.split('.');
  const isNumeric = /^\d/.test(first);
  const isAppendix = keyword.toLowerCase() === 'appendix' || (!keyword && !isNumeric);
  const isLetter = first.length === 1 && !isNumeric && (isAppendix || !parseNumeral(first));
  const value = isNumeric ? Number(first) : isLetter ? Number.parseInt(first, 36) - 9 : parseNumeral(first);
  if (value === undefined) return undefined;
  return {
    // "Appendix 1" must differ from chapter 1.
    label: isAppendix && isNumeric ? `A${number}` : number,
    title: heading.slice(prefix.length),
    path: [value + (isAppendix ? APPENDIX_BASE : 0), ...rest.map(Number)],
  };
}

/** Parses an English number word up to twenty, or a Roman numeral. */
export function parseNumeral(numeral: string): number | undefined {
  const word = numeral.toLowerCase();
  const values = Array.from(word, (letter) => ({ i: 1, v: 5, x: 10, l: 50 })[letter] ?? Number.NaN);
  const romanValue = values.reduce((sum, value, i) => sum + (value < values[i + 1] ? -value : value), 0);
  return NUMBER_WORDS.indexOf(word) + 1 || romanValue || undefined;
}

/**
 * Returns the longest subsequence whose numbers ascend. It omits the headings that are items of a numbered list, or that
 * start with a quantity.
 */
export function selectAscending<T extends Pick<SectionNumber, 'path'>>(sections: readonly T[]): T[] {
  /** By length − 1: the subsequence of that length with the lowest last number, as a linked list. */
  const tails: Link<T>[] = [];
  for (const [i, section] of sections.entries()) {
    // "1." after section 1.4 is a list item, although a subsequence of the same length may include it.
    const previousPath = sections[i - 1]?.path ?? [];
    if (section.path.length === 1 && previousPath.length > 1 && section.path[0] <= previousPath[0]) continue;
    let low = 0;
    for (let high = tails.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (comparePaths(tails[middle].section.path, section.path) < 0) low = middle + 1;
      else high = middle;
    }
    const isRepeated = low < tails.length && comparePaths(tails[low].section.path, section.path) === 0;
    if (!isRepeated) tails[low] = { section, previous: tails[low - 1] };
  }
  const ascending: T[] = [];
  for (let link = tails.at(-1); link; link = link.previous) ascending.push(link.section);
  return ascending.reverse();
}

interface Link<T> {
  section: T;
  previous?: Link<T>;
}

function comparePaths(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((component, i) => component !== b[i]);
  return index < 0 ? a.length - b.length : a[index] - (b[index] ?? -1);
}
