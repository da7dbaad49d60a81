import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';

const NEWLINE = 10;
let wordList: Buffer | undefined;

/** Whether `form` is a correctly spelled English word. A binary search on the sorted file avoids parsing it. */
export function isEnglishWord(form: string): boolean {
  wordList ??= readFileSync(wordListPath);
  let low = 0;
  let high = wordList.length;
  while (low < high) {
    let start = (low + high) >>> 1;
    while (start > low && wordList[start - 1] !== NEWLINE) start--;
    let end = start;
    while (end < high && wordList[end] !== NEWLINE) end++;
    const word = wordList.toString('latin1', start, end);
    if (word === form) return true;
    if (word < form) low = end + 1;
    else high = start;
  }
  return false;
}
