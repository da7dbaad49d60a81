import { isEnglishWord } from '@termwise/common';
import type { TextLine } from './page-lines.ts';

/**
 * Rejoins words that are hyphenated across lines. Word frequencies in the document distinguish a line-break hyphen
 * ("infor-mation") from a lexical one ("well-known"), and an English word list decides where they cannot.
 */
export function dehyphenateLines(lines: TextLine[]): void {
  const counts = new Map<string, number>();
  for (const { text } of lines) {
    for (const word of text.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu) ?? [])
      counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const getCount = (word: string): number => counts.get(word.toLowerCase()) ?? 0;

  let line = lines[0];
  for (const next of lines.slice(1)) {
    const [, compound, prefix, hyphen] = /(-?)(\p{L}+)([-\u2010\u00ad])$/u.exec(line.text.slice(-60)) ?? [];
    const [continuation, suffix] = /^(\p{L}+)\S* ?/u.exec(next.text) ?? [];
    // "pre- and post-war" has a suspended hyphen.
    if (prefix && continuation && suffix && Math.abs(line.size - next.size) < 1 && !/^(and|or)$/.test(suffix)) {
      const [joinedCount, hyphenatedCount] = [getCount(prefix + suffix), getCount(`${prefix}-${suffix}`)];
      // The count of each half includes this occurrence.
      const isWord = (half: string): boolean =>
        half.length > 2 && (getCount(half) > 1 || isEnglishWord(half.toLowerCase()));
      const areWords = isWord(prefix) && isWord(suffix);
      const isName = /\p{Ll}$/u.test(prefix) && /^\p{Lu}/u.test(suffix);
      const retainsHyphen =
        joinedCount === hyphenatedCount
          ? isName || (!isEnglishWord((prefix + suffix).toLowerCase()) && (areWords || compound === '-'))
          : hyphenatedCount > joinedCount;
      line.text = line.text.slice(0, -1) + (retainsHyphen && hyphen !== '\u00ad' ? '-' : '') + continuation.trimEnd();
      next.text = next.text.slice(continuation.length);
    }
    if (next.text) line = next;
  }
}
