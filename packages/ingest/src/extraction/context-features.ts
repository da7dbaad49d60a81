import { Pattern, Slot } from '../candidates/tag-set.ts';
import { computeTermhood } from '../candidates/word-traits.ts';
import { getTag, isFullNounPhrase } from './document-terms.ts';
import { MISSING_VALUE } from './ranker.ts';
import type { DocumentMeasures, TermMeasures } from './term-measures.ts';
import { getCollectionDocumentRatio } from './word-features.ts';

const MAX_VERB_DISTANCE = 6;

/** Features of the words at and beyond a term's boundaries, which show whether the boundaries are right. */
export class ContextFeatures {
  private readonly document: DocumentMeasures;
  /** By token position: the single-word candidate there, and whether it is a verb there. */
  private readonly words: (TermMeasures | undefined)[];
  private readonly isVerb: Uint8Array;
  private readonly fullPhraseCounts = new Map<TermMeasures, number>();

  constructor(document: DocumentMeasures) {
    this.document = document;
    const tokenCount =
      document.terms.reduce((max, { candidate }) => Math.max(max, candidate.occurrences.at(-1)?.position ?? 0), 0) + 1;
    this.words = new Array(tokenCount).fill(undefined);
    this.isVerb = new Uint8Array(tokenCount);
    for (const term of document.terms) {
      if (term.candidate.nestedTerms.length) continue;
      this.fullPhraseCounts.set(term, term.candidate.occurrences.filter(isFullNounPhrase).length);
      for (const occurrence of term.candidate.occurrences) {
        const pattern = getTag(occurrence, Slot.Pattern);
        this.words[occurrence.position] = term;
        this.isVerb[occurrence.position] = Number(pattern === Pattern.V || pattern === Pattern.participle);
      }
    }
  }

  computeFeatures({ candidate: { occurrences }, maxTagWeight }: TermMeasures): number[] {
    const best = occurrences.find(({ weight }) => weight === maxTagWeight) ?? occurrences[0];
    const first = best.position;
    const last = first + best.surfaceForm.split(' ').length - 1;
    let verbDistance = 1;
    while (verbDistance <= MAX_VERB_DISTANCE && !this.isVerb[first - verbDistance]) verbDistance++;
    const verb = verbDistance <= MAX_VERB_DISTANCE ? this.words[first - verbDistance] : undefined;
    const describeEdgeWord = (word?: TermMeasures): number[] => [
      word ? word.stw / word.frequency : MISSING_VALUE,
      word ? word.candidate.term.length : MISSING_VALUE,
      word ? (this.fullPhraseCounts.get(word) ?? 0) : MISSING_VALUE,
    ];
    return [
      ...this.describeWord(this.words[first - 1]),
      ...this.describeWord(this.words[last + 1]),
      ...this.describeWord(last > first + 1 ? this.words[first + 1] : undefined),
      ...describeEdgeWord(this.words[first]),
      ...describeEdgeWord(this.words[last]),
      verbDistance,
      verb ? getCollectionDocumentRatio(this.document, verb.candidate.key) : MISSING_VALUE,
      best.sentence,
      occurrences[0].sentence,
      occurrences[0].positionInSentence,
    ];
  }

  private describeWord(word?: TermMeasures): number[] {
    if (!word) return [MISSING_VALUE, MISSING_VALUE, MISSING_VALUE, MISSING_VALUE];
    const { background, frequency, candidate } = word;
    return [
      background?.documents ?? 0,
      background ? computeTermhood(background) : MISSING_VALUE,
      getCollectionDocumentRatio(this.document, candidate.key),
      frequency,
    ];
  }
}
