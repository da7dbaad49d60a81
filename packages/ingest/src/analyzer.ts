import type { Span } from '@termwise/common';
import type { Analysis, AnalyzeOptions, Language, Scan } from './analysis.ts';
import { readTermModel, type TermModel } from './candidates/term-model.ts';
import { TermWeigher } from './candidates/term-weigher.ts';
import { readModel } from './model-files.ts';
import { Parser } from './tagging/parser.ts';
import { getOccurrenceSpan } from './tokenization/occurrence-span.ts';
import type { Vocabulary } from './tokenization/vocabulary.ts';
import { Feature } from './tokenization/word-features.ts';

/** Increment when the same text and models produce different output. An index with a lower version is rebuilt. */
export const ANALYSIS_VERSION = 2;

/** The serialized tagger and term model. An index stores a copy of both. */
export interface Models {
  tagger: Uint8Array;
  terms: Uint8Array;
}

/**
 * Reads the tagger model and a term model.
 * @param termModel The name of a shipped model (default `general`), or the path of a file written by `train`.
 * @throws TermwiseError `not-found` if the file does not exist; `input` if it is not a valid term model.
 */
export async function loadModels(termModel = 'general'): Promise<Models> {
  const [tagger, terms] = await Promise.all([readModel('tagger.model'), readTermModel(termModel)]);
  return { tagger, terms };
}

/**
 * Converts text to tokens, tags, term candidates and tag weights. Earlier calls affect only the vocabulary ids in a
 * result. The arrays of a result are overwritten by the next call.
 *
 * @example
 * const analyzer = new Analyzer(await loadModels(), 'en');
 * const { occurrences } = analyzer.analyze('Water-cooled engines');
 * analyzer.vocabulary.forms[occurrences.form[1]]; // 'watercooled'
 */
export class Analyzer {
  readonly language: Language;
  readonly vocabulary: Vocabulary;
  readonly weigher: TermWeigher;
  private readonly parser: Parser;

  constructor(models: Models, language: Language) {
    this.language = language;
    this.parser = new Parser(models.tagger, language);
    this.vocabulary = this.parser.vocabulary;
    this.weigher = new TermWeigher(models.terms, this.vocabulary, language);
  }

  get termModel(): TermModel {
    return this.weigher.model;
  }

  /** Runs all stages: tokenization, tagging, candidate selection and tag weighting. */
  analyze(text: string, options: AnalyzeOptions = {}): Analysis {
    const { tokens, occurrences, length } = this.parse(text, options);
    const mode = options.allCandidates ? 'all' : 'index';
    const { candidates, coverage, unigramWeight } = this.weigher.weigh(tokens, options.role, mode);
    let contentLength = length;
    for (let token = 0; token < tokens.count; token++) {
      if (this.vocabulary.getFeatures(tokens.word[token]) & Feature.FunctionWord) contentLength--;
    }
    return { text, tokens, occurrences, candidates, coverage, unigramWeight, length, contentLength };
  }

  /** Returns tokens with their tags, roles and location tags, without selecting candidates. */
  parse(text: string, options?: AnalyzeOptions): Scan {
    return this.parser.parse(text, options);
  }

  /** Returns only tokens, boundaries and occurrences, which is sufficient for snippets and phrase queries. */
  scan(text: string, options?: AnalyzeOptions): Scan {
    return this.parser.scan(text, options);
  }

  /** Returns the offsets in `scan.text`, in UTF-16 code units, of the occurrence with index `occurrence`. */
  getSpan(scan: Scan, occurrence: number): Span {
    return getOccurrenceSpan(scan, this.vocabulary, occurrence);
  }

  /** Returns the stem of `form`, which must already be folded. */
  stem(form: string): string {
    return this.vocabulary.stem(form);
  }

  /** Clears the vocabulary and releases the buffers, to bound memory use. Invalidates all word, form and stem ids. */
  reset(): void {
    this.parser.reset();
    this.weigher.reset();
  }
}
