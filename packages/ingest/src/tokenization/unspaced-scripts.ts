/**
 * Regular expression source (for the `u` flag) that matches one letter of a script that is indexed by character
 * bigrams: Han, Hiragana, Katakana, Hangul, Thai, Lao, Khmer and Myanmar. Digits and punctuation of those scripts do
 * not match.
 */
export const UNSPACED_LETTER_PATTERN = String.raw`(?:(?=[\p{L}\p{Nl}])[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])`;
