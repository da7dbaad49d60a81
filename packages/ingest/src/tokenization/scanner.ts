import type { AnalyzeOptions, Scan } from '../analysis.ts';
import { joinAbbreviations } from './abbreviations.ts';
import { markBoundaries } from './boundaries.ts';
import { OccurrenceCollector } from './occurrences.ts';
import { Tokenizer } from './tokenizer.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The stages that need no tagger: tokens, sentence and paragraph boundaries, and occurrences. */
export class Scanner {
  private readonly vocabulary: Vocabulary;
  private readonly tokenizer: Tokenizer;
  private readonly collector: OccurrenceCollector;

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    this.tokenizer = new Tokenizer(vocabulary);
    this.collector = new OccurrenceCollector(vocabulary);
  }

  scan(text: string, { role, headings = [] }: AnalyzeOptions = {}): Scan {
    const { vocabulary, tokenizer, collector } = this;
    const { tokens } = tokenizer;
    tokenizer.tokenize(text);
    joinAbbreviations(tokenizer, vocabulary);
    markBoundaries(tokenizer, vocabulary, role === 'title' ? [[0, text.length]] : headings);
    const length = collector.collect(text, tokens);
    return { text, tokens, occurrences: collector.occurrences, length };
  }
}
