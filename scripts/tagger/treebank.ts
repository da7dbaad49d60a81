/** Reads the Universal Dependencies English Web Treebank, and aligns its tags with Termwise's tokens. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tag, type Tokens } from '../../packages/ingest/src/analysis.ts';

export interface TreebankWord {
  start: number;
  end: number;
  tag: number;
  /** The zero-based index of the dependency head; -1 for the root. */
  head: number;
  relation: string;
}

export interface Sentence {
  text: string;
  words: TreebankWord[];
}

const UNIVERSAL_TAGS = 'NOUN PROPN ADJ VERB ADV NUM X INTJ SYM DET ADP PRON AUX CCONJ SCONJ PART PUNCT'.split(' ');

export function readTreebank(dataDirectory: string, split: 'train' | 'dev' | 'test'): Sentence[] {
  const blocks = readFileSync(join(dataDirectory, 'treebank', `${split}.conllu`), 'utf8').split(/\r?\n\r?\n/);
  return blocks.filter((block) => block.trim()).map(parseSentence);
}

function parseSentence(block: string): Sentence {
  const text = /^# text = (.*)$/m.exec(block)?.[1] ?? '';
  const words: TreebankWord[] = [];
  let end = 0;
  for (const line of block.split(/\r?\n/)) {
    if (!/^\d+\t/.test(line)) continue;
    const [, form, , tag, , , head, relation] = line.split('\t');
    const matchOffset = text.indexOf(form, end);
    const start = matchOffset < 0 ? end : matchOffset;
    end = matchOffset < 0 ? end : start + form.length;
    words.push({ start, end, tag: UNIVERSAL_TAGS.indexOf(tag), head: Number(head) - 1, relation });
  }
  return { text, words };
}

/**
 * Returns the gold tag of each token, or -1 for punctuation. If the treebank splits a token ("water-cooled",
 * "Okafor's"), the tag is that of the dependency head; for "it's" and "can't", that of the first word. If Termwise
 * splits a word (a URL with a query string), only the first token has a tag.
 */
export function alignGoldTags({ text, words }: Sentence, tokens: Tokens): number[] {
  return Array.from({ length: tokens.count }, (_, token) => {
    const [start, end] = [tokens.start[token], tokens.end[token]];
    const coveredWords = words.filter(
      (word) => word.start < end && word.start >= start && word.tag !== Tag.Punctuation,
    );
    const isContraction = /['’]/.test(text.slice(start, end)) && coveredWords.length === 2;
    const head = isContraction
      ? coveredWords[0]
      : coveredWords.find((word) => !coveredWords.includes(words[word.head]));
    return head?.tag ?? -1;
  });
}

/** Applies `transform` to each ASCII letter, preserving offsets. */
function mapLetters({ text, words }: Sentence, transform: (letter: string) => string): Sentence {
  return { text: text.replace(/[a-z]/gi, transform), words };
}

function blankWords({ text, words }: Sentence, predicate: (word: TreebankWord) => boolean): Sentence {
  const characters = text.split('');
  for (const word of words) if (predicate(word)) characters.fill(' ', word.start, word.end);
  return { text: characters.join(''), words };
}

const toLowerCase = (sentence: Sentence): Sentence => mapLetters(sentence, (letter) => letter.toLowerCase());

/** Case and punctuation variants that occur in real collections. */
export const TEXT_VARIANTS = {
  'as written': (sentence: Sentence): Sentence => sentence,
  'upper case': (sentence: Sentence): Sentence => mapLetters(sentence, (letter) => letter.toUpperCase()),
  'lower case': toLowerCase,
  'lower case, no punctuation': (sentence: Sentence): Sentence =>
    toLowerCase(blankWords(sentence, (word) => word.tag === Tag.Punctuation)),
  'title case': ({ text, words }: Sentence): Sentence => {
    const characters = text.split('');
    for (const { start, end, tag } of words) {
      const shouldCapitalize =
        (tag <= Tag.Adverb || end - start > 3) && /^ ?[a-z]/.test(text.slice(Math.max(0, start - 1)));
      if (shouldCapitalize && /[a-z]/.test(text[start])) characters[start] = text[start].toUpperCase();
    }
    return { text: characters.join(''), words };
  },
};

/** Returns the noun phrases of `sentence` as keyword queries: lowercase, without determiners. */
export function extractKeywordQueries(sentence: Sentence): Sentence[] {
  const { words } = sentence;
  return words.flatMap((head, last) => {
    if (head.tag > Tag.ProperNoun || head.relation === 'compound' || head.relation === 'flat') return [];
    let first = last;
    const isModifier = (word?: TreebankWord): boolean =>
      word !== undefined && word.head >= first && word.head <= last && /^(?:amod|compound)$/.test(word.relation);
    while (isModifier(words[first - 1])) first--;
    const offset = words[first].start;
    const end = words.findLast((word) => word.head === last && word.relation === 'flat')?.end ?? head.end;
    const shiftedWords = words.map((word) => ({ ...word, start: word.start - offset, end: word.end - offset }));
    return [toLowerCase({ text: sentence.text.slice(offset, end), words: shiftedWords })];
  });
}
