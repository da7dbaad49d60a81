import { Neighbor, Slot } from '../candidates/tag-set.ts';
import { type DocumentTerm, getTag, isFullNounPhrase } from './document-terms.ts';
import { MISSING_VALUE } from './ranker.ts';
import type { DocumentMeasures, TermMeasures } from './term-measures.ts';
import { getCollectionDocumentRatio } from './word-features.ts';

/** Features that compare a term with the candidates that overlap it, and with its acronym. */
export class RelationFeatures {
  private readonly document: DocumentMeasures;
  private readonly acronymFrequencies = new Map<string, number>();
  private readonly expandedAcronyms = new Set<string>();
  private readonly measuresByTerm: ReadonlyMap<DocumentTerm, TermMeasures>;
  /** For each term: the highest tag weight among the candidates that contain it. */
  private readonly containerWeights = new Map<DocumentTerm, number>();
  private readonly tagWeightRanks: Map<TermMeasures, number>;

  constructor(document: DocumentMeasures, measuresByTerm: ReadonlyMap<DocumentTerm, TermMeasures>) {
    const { terms } = document;
    this.document = document;
    this.measuresByTerm = measuresByTerm;
    for (const { candidate, frequency, maxTagWeight } of terms) {
      if (/^\p{Lu}{2,6}$/u.test(candidate.term)) this.acronymFrequencies.set(candidate.term, frequency);
      const acronym = getDefinedInitials(candidate);
      if (acronym) this.expandedAcronyms.add(acronym);
      for (const nested of candidate.nestedTerms)
        this.containerWeights.set(nested, Math.max(this.containerWeights.get(nested) ?? 0, maxTagWeight));
    }
    this.tagWeightRanks = new Map(
      terms.toSorted((a, b) => b.maxTagWeight - a.maxTagWeight).map((term, i) => [term, i]),
    );
  }

  computeFeatures(term: TermMeasures): number[] {
    const { candidate, maxTagWeight } = term;
    const { occurrences, nestedTerms } = candidate;
    const nested = nestedTerms.flatMap((nestedTerm) => this.measuresByTerm.get(nestedTerm) ?? []);
    const words = nested.filter((measures) => !measures.candidate.nestedTerms.length);
    const phrases = nested.filter((measures) => measures.candidate.nestedTerms.length);
    const phraseRatios = phrases.map((phrase) => getCollectionDocumentRatio(this.document, phrase.candidate.key));
    const initials = getDefinedInitials(candidate);
    const firstFullPhrase = occurrences.find(isFullNounPhrase);
    return [
      initials ? (this.acronymFrequencies.get(initials) ?? 0) : MISSING_VALUE,
      Number(this.expandedAcronyms.has(candidate.term)),
      (this.containerWeights.get(candidate) ?? 0) / maxTagWeight,
      Math.max(0, ...nested.map((measures) => measures.maxTagWeight)) / maxTagWeight,
      this.tagWeightRanks.get(term) ?? 0,
      words.length,
      words.length ? Math.min(...words.map(({ idf }) => idf)) / (term.idf || 1) : MISSING_VALUE,
      words.length ? Math.min(...words.map(({ frequency }) => frequency)) : MISSING_VALUE,
      occurrences[0].paragraph,
      firstFullPhrase?.position ?? MISSING_VALUE,
      occurrences[1]?.position ?? MISSING_VALUE,
      Math.max(MISSING_VALUE, ...phraseRatios),
      phraseRatios.at(-1) ?? MISSING_VALUE,
      Math.max(MISSING_VALUE, ...phrases.map(({ background }) => background?.documents ?? 0)),
    ];
  }
}

/** Returns the initials of a phrase that is followed by a bracket, as the definition of an acronym is. */
function getDefinedInitials({ term, nestedTerms, occurrences }: DocumentTerm): string | undefined {
  if (
    !nestedTerms.length ||
    !occurrences.some((occurrence) => getTag(occurrence, Slot.After) === Neighbor['opening bracket'])
  )
    return undefined;
  return term.replace(/(?:(?:of|and|the) )*([^ -])[^ -]*[ -]?/g, '$1').toUpperCase();
}
