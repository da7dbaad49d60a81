import type { AnalyzeOptions, Language, Tokens } from '../analysis.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { BaseForms } from './base-forms.ts';
import { CandidateFinder, type CandidateMode, type Phrases } from './candidate-finder.ts';
import { CandidateTagger } from './candidate-tagger.ts';
import { createTagWeightFunction } from './tag-weights.ts';
import { TermModel } from './term-model.ts';
import { TokenClasses } from './token-classes.ts';
import { WordTraits } from './word-traits.ts';

/**
 * The candidates of a text, and the per-token weights derived from them. The next `weigh` call overwrites the arrays.
 */
export interface WeightedCandidates {
  candidates: Phrases;
  coverage: Float32Array;
  unigramWeight: Float32Array;
}

/** Finds the term candidates of a tagged text and computes their tag weights (Lahtinen 2000, ch. 17). */
export class TermWeigher {
  readonly model: TermModel;
  /** The token classes and the candidates of the most recently weighed text. */
  readonly classes: TokenClasses;
  readonly candidates: Phrases;
  readonly traits: WordTraits;
  private readonly language: Language;
  private readonly finder: CandidateFinder;
  private readonly tagger: CandidateTagger;
  private readonly baseForms: BaseForms;
  private readonly computeTagWeight: (tags: Uint8Array) => number;
  private readonly result: WeightedCandidates;

  constructor(model: Uint8Array, vocabulary: Vocabulary, language: Language) {
    this.model = new TermModel(model);
    this.language = language;
    this.traits = new WordTraits(vocabulary, this.model.background);
    this.classes = new TokenClasses(vocabulary, this.traits);
    this.finder = new CandidateFinder(vocabulary, this.traits, this.classes);
    this.tagger = new CandidateTagger(vocabulary, this.traits, this.classes);
    this.baseForms = new BaseForms(vocabulary, this.classes, this.model);
    this.candidates = this.finder.phrases;
    this.computeTagWeight = createTagWeightFunction(this.model.tagWeights);
    this.result = {
      candidates: this.candidates,
      coverage: new Float32Array(256),
      unigramWeight: new Float32Array(256),
    };
  }

  weigh(tokens: Tokens, role: AnalyzeOptions['role'], mode: CandidateMode = 'index'): WeightedCandidates {
    const isEnglish = this.language === 'en';
    this.traits.ensureRows(tokens.word, tokens.count);
    this.classes.classify(tokens, isEnglish);
    const { count, first, last, weight } = this.finder.find(tokens, isEnglish ? mode : 'words');

    const { result } = this;
    if (result.coverage.length < tokens.count) {
      result.coverage = new Float32Array(tokens.word.length);
      result.unigramWeight = new Float32Array(tokens.word.length);
    }
    const coverage = result.coverage.fill(0, 0, tokens.count);
    const unigramWeight = result.unigramWeight.fill(0, 0, tokens.count);
    for (let i = 0; i < count; i++) {
      const tagWeight = isEnglish ? this.computeTagWeight(this.getTags(tokens, i, role)) : this.model.meanCoverage;
      weight[i] = tagWeight;
      if (first[i] === last[i]) unigramWeight[first[i]] = tagWeight;
      // Computes 1 − Π(1 − TW) incrementally.
      for (let token = first[i]; token <= last[i]; token++) coverage[token] += tagWeight - tagWeight * coverage[token];
    }
    // The "of" inside a term is still a function word.
    for (let token = 0; token < tokens.count; token++) if (unigramWeight[token] === 0) coverage[token] = 0;
    return result;
  }

  /** Returns the tags of a candidate of the most recently weighed text, in an array that the next call overwrites. */
  getTags(tokens: Tokens, candidate: number, role: AnalyzeOptions['role']): Uint8Array {
    const { first, last, head } = this.candidates;
    return this.tagger.tag(tokens, first[candidate], last[candidate], head[candidate], role === 'title');
  }

  /** Returns the display form of a candidate of the most recently weighed text. */
  getBaseForm(tokens: Tokens, candidate: number): string {
    const { first, last, head } = this.candidates;
    return this.baseForms.getBaseForm(tokens, first[candidate], last[candidate], head[candidate]);
  }

  /** Must be called whenever the vocabulary is reset. */
  reset(): void {
    this.traits.reset();
  }
}
