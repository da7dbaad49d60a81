import { type Analyzer, TokenFlag } from '@termwise/ingest';
import type { Searcher, StoredSection } from '../searcher.ts';
import { selectTopIndexes } from '../top-k/selection.ts';

export interface WeightedStem {
  stem: string;
  /** The stem's first surface form. */
  form: string;
  weight: number;
}

/** A document's most informative stems, weighted by smoothed, saturated STW. The weights sum to 1. */
export type DocumentVector = WeightedStem[];

/** Only this many leading characters of a field are analyzed. */
const MAX_ANALYZED_LENGTH = 20_000;
const MAX_VECTOR_TERMS = 60;
const TITLE_BOOST = 2;
/** A whole document is represented by this many sections, evenly spaced. */
const MAX_SAMPLED_SECTIONS = 16;

/**
 * Returns the vector of each stored document, or undefined for an id that does not exist.
 * @param sectionIndexes The section that represents each document. Where undefined, all its sections do.
 */
export async function getDocumentVectors(
  ids: string[],
  sectionIndexes: (number | undefined)[] | undefined,
  searcher: Searcher,
  analyzer: Analyzer,
): Promise<(DocumentVector | undefined)[]> {
  const sections = await searcher.getSections(
    ids,
    sectionIndexes?.map((sectionIndex) => sectionIndex ?? 0),
  );
  return Promise.all(
    sections.map(async (stored, i) => {
      if (!stored) return undefined;
      const isSampled = sectionIndexes?.[i] === undefined && stored.sectionCount > 1;
      return computeVector(
        stored.document.title,
        isSampled ? await sampleTexts(stored, searcher) : [stored.text],
        analyzer,
      );
    }),
  );
}

async function sampleTexts({ document, sectionCount }: StoredSection, searcher: Searcher): Promise<string[]> {
  const length = Math.min(sectionCount, MAX_SAMPLED_SECTIONS);
  const sectionIndexes = Array.from({ length }, (_, i) => Math.floor((i * sectionCount) / length));
  const sections = await searcher.getSections(new Array(length).fill(document.id), sectionIndexes);
  return sections.map((stored) => stored?.text ?? '');
}

function computeVector(title: string | undefined, texts: string[], analyzer: Analyzer): DocumentVector {
  const { vocabulary, termModel } = analyzer;
  const sums = new Map<string, WeightedStem>();
  // The texts are averaged, so that saturation does not flatten the frequencies of a long document.
  const textFields = texts.map((text) => ['text', text, 1 / texts.length] as const);
  for (const [role, fieldText, boost] of [['title', title ?? '', TITLE_BOOST] as const, ...textFields]) {
    const { tokens, occurrences, coverage } = analyzer.analyze(fieldText.slice(0, MAX_ANALYZED_LENGTH), { role });
    for (let i = 0; i < occurrences.count; i++) {
      const token = occurrences.token[i];
      const form = occurrences.form[i];
      if (vocabulary.isFunctionWord(tokens.word[token], form) || tokens.flags[token] & TokenFlag.NonProse) continue;
      const weight = (boost * (1 + Math.sqrt(coverage[token] / termModel.meanCoverage))) / 2;
      addWeight(sums, vocabulary.stems[vocabulary.stemIdByForm[form]], vocabulary.forms[form], weight);
    }
  }
  const stems = [...sums.values()];
  for (const entry of stems) entry.weight /= entry.weight + 1;
  // Background IDF only selects the stems. Collection IDF is applied later, to the expansion candidates.
  const scores = stems.map(({ stem, weight }) => weight * termModel.getBackgroundIdf(stem));
  const vector = selectTopIndexes(scores, MAX_VECTOR_TERMS).map((index) => stems[index]);
  const totalWeight = vector.reduce((sum, { weight }) => sum + weight, 0);
  for (const entry of vector) entry.weight /= totalWeight;
  return vector;
}

/** Adds `weight` to the entry of `stem` in `sums`, creating it with `form` if it is absent. */
export function addWeight(sums: Map<string, WeightedStem>, stem: string, form: string, weight: number): void {
  const entry = sums.get(stem);
  if (entry) entry.weight += weight;
  else sums.set(stem, { stem, form, weight });
}
