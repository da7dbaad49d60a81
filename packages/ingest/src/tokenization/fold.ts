/** Letters that have no Unicode decomposition, Arabic letter variants, and punctuation with several encodings. */
const REPLACEMENTS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
  ё: 'е',
  '\u0623': '\u0627',
  '\u0625': '\u0627',
  '\u0622': '\u0627',
  '\u0671': '\u0627',
  '\u0649': '\u064a',
  '\u06cc': '\u064a',
  '\u06a9': '\u0643',
  '\u0629': '\u0647',
  '\u2010': '-',
  '\u2044': '/',
};

const PRINTABLE_ASCII = /^[ -~]*$/;
const APOSTROPHES = /[‘’ʻʼ´]/g;
const REPLACED_CHARACTERS = /[ßæœøłđðħþıςё\u0622\u0623\u0625\u0671\u0649\u06cc\u06a9\u0629\u2010\u2044]/g;
const ACCENTS = /(?<=[a-zß-ʯͰ-Ͽ])\p{M}+/gu;
/** Default-ignorable characters, emoji modifiers, Cyrillic stress marks, and Hebrew and Arabic vowel points. */
const IGNORABLE_CHARACTERS =
  /\p{Default_Ignorable_Code_Point}|\p{Emoji_Modifier}|(?<=[аеиоуыэюя])\u0301|(?=\p{M})[\u0591-\u05c7]|[\u064b-\u0652]|\u0670|\u0640/gu;

/**
 * Normalizes `text` for matching: lowercases it, applies compatibility mappings (ligatures, full-width forms), and
 * removes Latin and Greek accents. Marks that distinguish letters are retained: й, Devanagari and Thai vowels, kana
 * voicing.
 *
 * @example
 * foldText('Crème Brûlée'); // 'creme brulee'
 */
export function foldText(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text.toLowerCase();
  return text
    .replace(APOSTROPHES, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(IGNORABLE_CHARACTERS, '')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(REPLACED_CHARACTERS, (variant) => REPLACEMENTS[variant]);
}
