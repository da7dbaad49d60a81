import type { Tokens } from '../analysis.ts';
import type { Analyzer } from '../analyzer.ts';

interface TrieNode {
  next: Map<number, TrieNode>;
  phrase?: { term: string; key: string };
}

/** Matches the phrases of a corrections file by their stems, independently of the term patterns. */
export class PhraseMatcher {
  private readonly analyzer: Analyzer;
  private readonly root: TrieNode = { next: new Map() };

  constructor(analyzer: Analyzer, phrases: readonly string[]) {
    this.analyzer = analyzer;
    for (const term of phrases) {
      const { word, count } = analyzer.scan(term).tokens;
      const stems = Array.from(word.subarray(0, count), (wordId) => getStemIds(analyzer, wordId)).flat();
      let node = this.root;
      for (const stem of stems) {
        const next = node.next.get(stem) ?? { next: new Map() };
        node.next.set(stem, next);
        node = next;
      }
      node.phrase = { term, key: stems.map((stem) => analyzer.vocabulary.stems[stem]).join(' ') };
    }
  }

  /** Yields the phrases that start at token `first`. A single punctuation token inside a phrase is skipped. */
  *matchPhrases(tokens: Tokens, first: number): Generator<{ term: string; key: string; last: number }> {
    let node: TrieNode | undefined = this.root;
    for (let last = first; last < tokens.count && node?.next.size; last++) {
      const stems = getStemIds(this.analyzer, tokens.word[last]);
      if (!stems.length && (last === first || !getStemIds(this.analyzer, tokens.word[last - 1]).length)) return;
      for (const stem of stems) node = node?.next.get(stem);
      if (stems.length && node?.phrase) yield { ...node.phrase, last };
    }
  }
}

/** Returns the stem ids of a word's parts. */
export function getStemIds({ vocabulary }: Analyzer, word: number): number[] {
  const stems: number[] = [];
  for (let part = 0; part < vocabulary.getPartCount(word); part++)
    stems.push(vocabulary.stemIdByForm[vocabulary.getPartForm(word, part)]);
  return stems;
}
