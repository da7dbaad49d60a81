import {
  COVERAGE_BY_CODE,
  encodeLemma,
  hashMultiword,
  hashTerm,
  TAG_WEIGHT_BY_CODE,
  type TermEntry,
  type Variant,
} from '@termwise/index';
import type { Scoring, Term } from '@termwise/query';
import { findPhrase } from './phrases.ts';
import { PostingsBuffer } from './postings-buffer.ts';
import { SectionSums } from './section-sums.ts';
import type { SegmentView } from './segment-view.ts';

/** By variant of the entry that is being decoded. Decoding is synchronous, so these are shared. */
const variantBoosts: number[] = [];
const variantFrequencies: number[] = [];
const isSameLemma: boolean[] = [];
const stemPostings = new PostingsBuffer();
const sectionSums = new SectionSums();

/**
 * Decodes one term's stored postings into one weight for each section or, under document scoring, for each document's
 * first section. Every addend is a multiple of a small power of two, so a sum is independent of segment history.
 */
export class PostingsDecoder {
  private readonly term: Term;
  private readonly scoring: Scoring;
  private readonly hash: number;
  /** -1 if every lemma scores alike. */
  private readonly lemmaCode: number;

  constructor(term: Term, scoring: Scoring) {
    this.term = term;
    this.scoring = scoring;
    this.hash = term.kind === 'multiword' ? hashMultiword(term.text.split(' ')) : hashTerm(term.text);
    this.lemmaCode = term.lemma === undefined ? -1 : encodeLemma(term.lemma, term.text);
  }

  /** @param base The number of the segment's first section in the index. */
  decode(view: SegmentView, base: number, output: PostingsBuffer): void {
    const { kind, text, field } = this.term;
    const { segment } = view;
    if (field !== undefined && !segment.summary.fields.includes(field)) return;
    const boosts = field === undefined ? view.boosts : segment.summary.fields.map((name) => (name === field ? 1 : 0));
    if (kind === 'word' || kind === 'name') {
      const entry = segment.terms.get(text, this.hash);
      if (entry) this.decodeEntry(entry, view, boosts, undefined, base, output);
    } else if (kind === 'multiword') this.decodeMultiword(view, boosts, base, output);
    else {
      const sums = sectionSums.reset(segment.sectionCount);
      if (kind === 'forms' || kind === 'prefix') this.sumForms(view, boosts, sums);
      else {
        const phraseBoosts = boosts.map((boost, fieldNumber) => boost * view.frequencyFactors[fieldNumber]);
        findPhrase(segment, this.term, phraseBoosts, (section, boost) =>
          sums.add(view.units?.[section] ?? section, boost, 1),
        );
      }
      sums.writeTo(base, output);
    }
  }

  private decodeEntry(
    entry: TermEntry,
    { units, frequencyFactors }: SegmentView,
    boosts: number[],
    isSelected: ((variant: Variant) => boolean) | undefined,
    base: number,
    output: PostingsBuffer,
  ): void {
    const { kind } = this.term;
    const { count, coverage, stw } = this.scoring.word;
    const { otherLemmaFactor } = this.scoring;
    let variantCount = 0;
    entry.forEachVariant((field, lemmaCode) => {
      const variant = variantCount++;
      variantBoosts[variant] = !isSelected || isSelected(entry.variants[variant]) ? boosts[field] : 0;
      variantFrequencies[variant] = frequencyFactors[field];
      isSameLemma[variant] = this.lemmaCode < 0 || lemmaCode === this.lemmaCode;
    });
    const minCoverageCode = kind === 'name' ? 1 : 0;
    let unit = -1;
    let weight = 0;
    let frequency = 0;
    let hasLemma = false;
    for (const postings = entry.openPostings(); postings.next(); ) {
      const { variant, coverageCode } = postings;
      const boost = variantBoosts[variant];
      if (boost === 0 || coverageCode < minCoverageCode) continue;
      const nextUnit = units === undefined ? postings.section : units[postings.section];
      if (nextUnit !== unit) {
        if (unit >= 0) output.push(base + unit, hasLemma ? weight : weight * otherLemmaFactor, frequency);
        unit = nextUnit;
        weight = frequency = 0;
        hasLemma = false;
      }
      const mean = count + coverage * COVERAGE_BY_CODE[coverageCode] + stw * TAG_WEIGHT_BY_CODE[postings.tagWeightCode];
      weight += boost * postings.frequency * mean;
      frequency += postings.frequency * variantFrequencies[variant];
      hasLemma ||= isSameLemma[variant];
    }
    if (unit >= 0) output.push(base + unit, hasLemma ? weight : weight * otherLemmaFactor, frequency);
  }

  private decodeMultiword(view: SegmentView, boosts: number[], base: number, output: PostingsBuffer): void {
    const rows = view.segment.multiwords.seek(this.hash);
    if (!rows) return;
    const { count, stw } = this.scoring.multiword;
    let unit = -1;
    let weight = 0;
    let frequency = 0;
    do {
      if (boosts[rows.field] === 0) continue;
      const nextUnit = view.units === undefined ? rows.section : view.units[rows.section];
      if (nextUnit !== unit) {
        if (unit >= 0) output.push(base + unit, weight, frequency);
        unit = nextUnit;
        weight = frequency = 0;
      }
      weight += boosts[rows.field] * rows.frequency * (count + stw * TAG_WEIGHT_BY_CODE[rows.tagWeightCode]);
      frequency += rows.frequency * view.frequencyFactors[rows.field];
    } while (rows.next() && rows.key === this.hash);
    if (unit >= 0) output.push(base + unit, weight, frequency);
  }

  private sumForms(view: SegmentView, boosts: number[], sums: SectionSums): void {
    const { kind, text } = this.term;
    const { segment } = view;
    const forms = new Set(text.split(' '));
    const stems =
      kind === 'prefix'
        ? segment.findPrefixStems(text)
        : new Set([...forms].flatMap((form) => segment.findStem(form) ?? []));
    const isSelected = ({ form }: Variant): boolean => (kind === 'prefix' ? form.startsWith(text) : forms.has(form));
    for (const stem of stems) {
      stemPostings.count = 0;
      this.decodeEntry(segment.terms.get(stem) as TermEntry, view, boosts, isSelected, 0, stemPostings);
      for (let i = 0; i < stemPostings.count; i++) {
        sums.add(stemPostings.sections[i], stemPostings.weights[i], stemPostings.frequencies[i]);
      }
    }
  }
}
