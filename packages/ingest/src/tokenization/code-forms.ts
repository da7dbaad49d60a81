/** Additional forms by which a part of a code, version, telephone number or domain matches the entire token. */
import type { Join, Part } from './word-parts.ts';

/**
 * Ends a subform: a fragment of one part, such as "k4410…" of "K4410DN". A subform has the stem of the fragment and a
 * lemma of its own, so it scores below an exact match, and matches no quoted text. Folding removes this character.
 */
export const SUBFORM_MARKER = '…';

export const MIN_PHONE_DIGITS = 7;
export const MAX_PHONE_DIGITS = 15;
/** A code with more runs of letters and digits than this is a hash, whose fragments have no meaning. */
const MAX_CODE_SEGMENTS = 4;
const MIN_FRAGMENT_LENGTH = 3;
/** The lengths of a telephone number without its area code, and without its country code. */
const LOCAL_NUMBER_LENGTHS = [7, 8, 10];

/** Returns the subforms, which have width 0, and the digit strings of a word that contains digits. */
export function createCodeForms(parts: Part[], spelling: string): Join[] {
  const joins = parts.flatMap(({ form }, first) =>
    listFragments(form).map((fragment) => ({ form: fragment + SUBFORM_MARKER, first, width: 0 })),
  );
  if (parts.length < 2 || !/^\d+(?:[-/]\d{2,})+$/.test(spelling)) return joins;
  let digits = '';
  for (let first = parts.length - 1; first >= 0; first--) {
    digits = parts[first].form + digits;
    const width = parts.length - first;
    if (width > 1 && digits.length >= MIN_PHONE_DIGITS && digits.length <= MAX_PHONE_DIGITS) {
      joins.push({ form: digits, first, width });
    }
  }
  return joins;
}

function listFragments(form: string): string[] {
  if (/^\d+$/.test(form)) return form.length < 10 || form.length > MAX_PHONE_DIGITS ? [] : listLocalNumbers(form);
  // Ordinals and decades are not codes.
  if (!/\d/.test(form) || /^\d+(?:st|nd|rd|th|s)$/.test(form)) return [];
  const segments = form.match(/\d+(?:\.\d+)*|\D+/g) ?? [];
  if (segments.length > MAX_CODE_SEGMENTS) return [];
  const fragments = new Set(segments.flatMap(listDottedFragments));
  for (let start = 0; start < segments.length; start++) {
    for (let end = start + 1; end <= segments.length; end++) fragments.add(segments.slice(start, end).join(''));
  }
  return [...fragments].filter((fragment) => fragment !== form && fragment.length >= MIN_FRAGMENT_LENGTH);
}

function listLocalNumbers(digits: string): string[] {
  return LOCAL_NUMBER_LENGTHS.filter((length) => length < digits.length).map((length) => digits.slice(-length));
}

/** "3.12" of the version "3.12.1"; "2025550142" and "0142" of the telephone number "202.555.0142". */
function listDottedFragments(segment: string): string[] {
  const components = segment.split('.');
  if (components.length < 3 || components.length > 6) return [];
  const prefixes = components.slice(2).map((_, i) => components.slice(0, i + 2).join('.'));
  if (!/^(?:\d\.)?\d{3}\.\d{3}\.\d{4}$|^0\d(?:\.\d\d){4}$/.test(segment)) return prefixes;
  const digits = components.join('');
  return [...prefixes, digits, ...listLocalNumbers(digits), components[components.length - 1]];
}
