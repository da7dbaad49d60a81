import { limits } from '@termwise/common';
import { CharacterClass, getClassAtOffset, truncateText } from './characters.ts';
import { foldText } from './fold.ts';

/** A subword that occupies one position, with its offsets in the word's spelling. */
export interface Part {
  form: string;
  start: number;
  end: number;
}

/** The concatenation of consecutive parts or, with `width` 0, a subform of one part. */
export interface Join {
  form: string;
  first: number;
  width: number;
}

export interface WordParts {
  parts: Part[];
  /** The first element joins all parts. */
  joins: Join[];
  isPossessive: boolean;
}

/** A range of parts is joined if its inner separators have higher precedence than the separators around it. */
enum SeparatorPrecedence {
  Slash = 0,
  Hyphen = 1,
  Pair = 2,
  Dot = 3,
  Case = 4,
}

const SINGLE_PART_CLASSES = [CharacterClass.Unspaced, CharacterClass.Emoji, CharacterClass.Superscript];
const MAX_PAIRED_PARTS = 8;
const APOSTROPHE = /['‘’ʻʼ´＇]/;
const POSSESSIVE_ENDING = new RegExp(`(?<=.)${APOSTROPHE.source}[sS]?$`);
const CONTRACTION = /^[a-z]+(?:n't|'(?:ll|re|ve|d|m))$/;
const WORD_CHARACTER = String.raw`(?:(?![ʻʼ])[\p{L}\p{N}\p{M}]|(?!\u200b)\p{Default_Ignorable_Code_Point})`;

/** The text between separators. A number retains its decimal points, and a name such as C++ or .NET its symbols. */
const ALPHANUMERIC_RUN = new RegExp(
  [
    String.raw`(?<![\p{L}\p{N}])\p{L}(?:[+＋]{2}|[#＃♯])`,
    String.raw`(?:\.NET|(?<![\p{L}\p{N}])\.[nN][eE][tT])(?![\p{L}\p{N}])`,
    String.raw`(?<!\d,)[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?!,?\d)(?:\.\d+)?${WORD_CHARACTER}*`,
    String.raw`(?:^\.(?=\d))?${WORD_CHARACTER}+(?:(?<=\p{Nd})[.．](?=\p{Nd})${WORD_CHARACTER}+)*`,
  ].join('|'),
  'gu',
);

/** The boundaries inside a run that has no separator. Applied after accents are removed. */
const SUBWORD_BOUNDARY = new RegExp(
  [
    // get|User, but not McDonald, nor anything as short as pH or PhD
    String.raw`(?<=\p{Ll})(?<!^Ma?c)(?=\p{Lu})(?!(?<=^.{1,2}).$|(?<=^.)..$)`,
    // XML|Http and base64|Encode, but not URLs
    String.raw`(?<=[\p{Lu}\p{Nd}])(?=\p{Lu}\p{Ll}{2})`,
    // covid|19 and v|3.12, but not B12, H2O or a3f9
    String.raw`(?<=^\p{L}{3,})(?=\p{N}+(?:$|\p{Lu}\p{Ll}))|(?<=^\p{L}+)(?=\p{Nd}+[.．]\p{Nd})`,
    // 10|kg, but not 21st or 1990s
    String.raw`(?<=^[\p{Nd}.,]+)(?=\p{L}{2,}$)(?!(?:st|nd|rd|th|ST|ND|RD|TH)s?$)`,
    // 3|½, which would fold to 31/2
    String.raw`(?<=\p{Nd})(?=\p{No})`,
  ].join('|'),
  'u',
);

/**
 * Splits a token's spelling into parts and joined forms.
 *
 * @example
 * splitWord('JavaScript-based'); // parts java, script, based; joins javascriptbased, javascript
 */
export function splitWord(spelling: string): WordParts {
  const characterClass = getClassAtOffset(spelling, 0);
  if (SINGLE_PART_CLASSES.includes(characterClass)) return createSinglePart(toForm(spelling), spelling);
  if (characterClass > CharacterClass.Digit && !/^\.[\dnN]/.test(spelling)) return createSinglePart('', spelling);

  const word = spelling.replace(POSSESSIVE_ENDING, '');
  const isPossessive = word.length < spelling.length;
  const folded = APOSTROPHE.test(word) ? foldText(word) : '';
  // "doesnt" is a common way to type "doesn't", but "well" is another word than "we'll".
  if (CONTRACTION.test(folded)) return createSinglePart(folded.replace("n't", 'nt'), word);

  const parts = splitParts(word);
  return { parts, joins: parts.length > 1 ? createJoins(word, parts) : [], isPossessive };
}

function createSinglePart(form: string, spelling: string): WordParts {
  return { parts: form ? [{ form, start: 0, end: spelling.length }] : [], joins: [], isPossessive: false };
}

function toForm(spelling: string): string {
  const form = foldText(spelling).replace(/[\s,']/g, '');
  return truncateText(form.replace('♯', '#').replace(/^\.(?=\d)/, '0.'), limits.tokenLength);
}

function splitParts(word: string): Part[] {
  const parts: Part[] = [];
  ALPHANUMERIC_RUN.lastIndex = 0;
  for (let match = ALPHANUMERIC_RUN.exec(word); match; match = ALPHANUMERIC_RUN.exec(word)) {
    let start = match.index;
    for (const subword of /^(?:\.?[A-Z]?[a-z]*|\.?[A-Z]*|[\d.,]*)$/.test(match[0]) ? match : splitSubwords(match[0])) {
      const form = toForm(subword);
      if (form) parts.push({ form, start, end: start + subword.length });
      start += subword.length;
    }
  }
  return parts;
}

/** Boundaries are matched on base letters, so that NFC and NFD spellings split identically. */
function splitSubwords(spelling: string): string[] {
  if (!/\P{ASCII}/u.test(spelling)) return spelling.split(SUBWORD_BOUNDARY);
  const letters = spelling.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  const baseLetters = letters.map((letter) => [...letter.normalize('NFD')][0]).join('');
  return baseLetters.split(SUBWORD_BOUNDARY).map((subword) => letters.splice(0, [...subword].length).join(''));
}

function createJoins(word: string, parts: Part[]): Join[] {
  const separators = parts.slice(1).map((part, i) => foldText(word.slice(parts[i].end, part.start)).trim());
  const precedences = separators.map((separator, i) => getPrecedence(separator, parts[i].form, parts[i + 1].form));
  const joins: Join[] = [];

  const addJoin = (first: number, last: number): void => {
    let form = parts[first].form;
    for (let i = first; i < last; i++) {
      const next = parts[i + 1].form;
      // The separator between digits is retained: 3-4 is not 34.
      if (/\p{N}$/u.test(parts[i].form) && /^\p{N}/u.test(next)) form += separators[i][0] ?? '-';
      form += next === '.net' ? 'net' : next;
    }
    joins.push({ form: truncateText(form, limits.tokenLength), first, width: last - first + 1 });
  };
  const addJoins = (first: number, last: number): void => {
    if (first === last) return;
    addJoin(first, last);
    const minPrecedence = Math.min(...precedences.slice(first, last));
    for (let groupStart = first, i = first; i <= last; i++) {
      if (i < last && precedences[i] > minPrecedence) continue;
      addJoins(groupStart, i);
      groupStart = i + 1;
    }
  };
  addJoins(0, parts.length - 1);
  // Adjacent pairs let "quayside.example" match "www.quayside.example". Hyphenated prose needs none.
  for (let i = 0; parts.length > 2 && parts.length <= MAX_PAIRED_PARTS && i < separators.length; i++) {
    const isCode = precedences[i] >= SeparatorPrecedence.Dot || /\d/.test(parts[i].form + parts[i + 1].form);
    if (isCode && !joins.some(({ first, width }) => first === i && width === 2)) addJoin(i, i + 1);
  }
  return joins;
}

function getPrecedence(separator: string, left: string, right: string): number {
  if (separator === '' || separator === "'") return SeparatorPrecedence.Case;
  if (separator === '.' || separator === '&' || separator[0] === '_') return SeparatorPrecedence.Dot;
  if (!separator.endsWith('-')) return SeparatorPrecedence.Slash;
  // COVID-19 in "COVID-19-related", and X-ray in "X-ray-based"
  return /\D$/.test(left) && (/^\d/.test(right) || left.length === 1)
    ? SeparatorPrecedence.Pair
    : SeparatorPrecedence.Hyphen;
}
