import type { Analyzer } from '@termwise/ingest';
import { analyzeFields, ensureCapacity, getTagCount, Slot, TAG_TYPES } from '@termwise/ingest';
import { createSeededRandom } from './random.ts';
import { createGoldTermPredicate, type PhraseStemmer, type TermDocument } from './term-corpus.ts';

/** The value of a tag that doesn't apply, such as a single word's modifier. */
export const NOT_APPLICABLE = 255;

/** Training examples: the tags of each candidate occurrence, and whether it is a gold term. */
export class TagExamples {
  count = 0;
  readonly marked: boolean[] = [];
  readonly weights: number[] = [];
  /** The surface forms of positive examples, for corpora whose words may be stored in the model. */
  readonly surfaceForms = new Map<number, string>();
  private allTags = new Uint8Array(1024);
  private readonly random = createSeededRandom();
  private readonly stemPhrase: PhraseStemmer;

  constructor(stemPhrase: PhraseStemmer) {
    this.stemPhrase = stemPhrase;
  }

  getTags(example: number): Uint8Array {
    return this.allTags.subarray(example * TAG_TYPES.length, (example + 1) * TAG_TYPES.length);
  }

  getTag(example: number, slot: number): number {
    return this.allTags[example * TAG_TYPES.length + slot];
  }

  /**
   * Adds a random sample of a document's candidates, each with probability `samplingRate` and the example weight
   * `weight`.
   */
  add(
    analyzer: Analyzer,
    document: TermDocument,
    { samplingRate, weight, includeWords }: { samplingRate: number; weight: number; includeWords: boolean },
  ): void {
    const isTerm = createGoldTermPredicate(document, this.stemPhrase);
    analyzeFields(analyzer, document, ({ tokens, candidates }, field) => {
      for (let i = 0; i < candidates.count; i++) {
        if (this.random() >= samplingRate) continue;
        const tags = analyzer.weigher.getTags(tokens, i, field);
        const surfaceForm = analyzer.weigher.getBaseForm(tokens, i);
        const marked = isTerm(surfaceForm, tags[Slot.Pattern]);
        if (marked && includeWords) this.surfaceForms.set(this.count, surfaceForm);
        this.marked.push(marked);
        this.weights.push(weight);
        const offset = this.count++ * TAG_TYPES.length;
        this.allTags = ensureCapacity(this.allTags, offset + TAG_TYPES.length);
        this.allTags.set(tags, offset);
        this.allTags.fill(NOT_APPLICABLE, offset + getTagCount(tags[Slot.Pattern]), offset + TAG_TYPES.length);
      }
    });
  }

  /** Returns the total and positive counts of `examples`, and their three most frequent positive surface forms. */
  summarizeExamples(examples: readonly number[]): { seen: number; marked: number; examples: string[] } {
    const frequencies = new Map<string, number>();
    let marked = 0;
    for (const example of examples) {
      if (this.marked[example]) marked++;
      const surfaceForm = this.surfaceForms.get(example);
      if (surfaceForm) frequencies.set(surfaceForm, (frequencies.get(surfaceForm) ?? 0) + 1);
    }
    const mostFrequent = [...frequencies].sort((a, b) => b[1] - a[1]).slice(0, 3);
    return { seen: examples.length, marked, examples: mostFrequent.map(([surfaceForm]) => surfaceForm) };
  }

  /** Groups examples by the value of the tag in `slot`. */
  groupByTag(examples: Iterable<number>, slot: number): number[][] {
    const groups = TAG_TYPES[slot].values.map((): number[] => []);
    for (const example of examples) groups[this.getTag(example, slot)]?.push(example);
    return groups;
  }
}
