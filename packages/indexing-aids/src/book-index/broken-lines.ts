/** A word that is hyphenated at the end of a paragraph, and the lowercase start of the next paragraph, if any. */
const SPLIT_WORD_PATTERN = /(?<!\p{L})(\p{L}+)-( ?\r?\n[ \r]*\n)(\p{Ll}*)/gu;
const SPLIT_SENTENCE_PATTERN = /(?<=[\p{Ll},]) ?\r?\n[ \r]*\n(?=\p{Ll})/gu;
const LOWERCASE_START_PATTERN = /(?<=\n[ \r]*\n)\p{Ll}+(?![\p{L}\p{N}_-])/gu;

/**
 * Rejoins the words and sentences that scanning has split into separate paragraphs, and masks the word fragments whose
 * other half is elsewhere. Offsets are preserved, except within a rejoined word.
 * @param isKnownWord Whether a lowercase word exists, apart from this text.
 */
export function repairBrokenLines(text: string, isKnownWord: (word: string) => boolean): string {
  let midLineWords: Set<string> | undefined;
  const isWord = (word: string): boolean => {
    midLineWords ??= new Set(text.toLowerCase().match(/(?<=[ (])\p{L}+(?:-\p{L}+)*/gu));
    return midLineWords.has(word.toLowerCase()) || isKnownWord(word.toLowerCase());
  };
  const maskFragment = (word: string): string => (isWord(word) ? word : ' '.repeat(word.length));
  let splitWordCount = 0;
  const repaired = text.replace(SPLIT_WORD_PATTERN, (match, head: string, gap: string, tail: string) => {
    splitWordCount++;
    const joined = tail && [head + tail, `${head}-${tail}`].find(isWord);
    if (joined) return `${joined}\n`.padEnd(match.length);
    return ' '.repeat(head.length + 1) + gap + maskFragment(tail);
  });
  return (splitWordCount ? repaired.replace(LOWERCASE_START_PATTERN, maskFragment) : repaired).replace(
    SPLIT_SENTENCE_PATTERN,
    (gap) => '\n'.padStart(gap.length),
  );
}
