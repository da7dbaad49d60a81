import type { Analysis } from '../analysis.ts';
import type { Analyzer } from '../analyzer.ts';
import { ensureCapacity } from '../tokenization/arrays.ts';
import { COMPANY_SUFFIX } from './base-forms.ts';
import type { Phrases } from './candidate-finder.ts';
import { LetterCase } from './letter-case.ts';
import { isMeasurePhrase } from './phrase-boundaries.ts';
import { createSpellingLookup, restoreCase } from './restore-case.ts';
import type { TermWeigher } from './term-weigher.ts';
import type { TokenClasses } from './token-classes.ts';
import { WordClass } from './word-class.ts';
import { LexicalCategory } from './word-lists.ts';
import { TRAIT_COUNT, Trait } from './word-traits.ts';

/** An approximation of IDF, indexed like `RARITY_LABELS`. */
const SPECIFICITY_BY_RARITY = [1, 1, 0.95, 0.85, 0.7, 0.5, 0.3];
/** The score factor of an occurrence that is nested in a longer noun phrase. */
const NESTED_FACTOR = 0.25;
const PHRASE_FACTOR = 1.4;
const MAX_TERM_LENGTH = 80;

/**
 * Selects the top index terms of a document, for facets and suggestions. It runs on every indexed document, so it
 * approximates STW*IDF from only the document and the model.
 *
 * @example
 * mainTerms.add(analyzer.analyze(title, { role: 'title' }));
 * mainTerms.add(analyzer.analyze(text));
 * mainTerms.drainTerms(); // ['boundary layer', 'Reynolds number', ...]
 */
export class MainTerms {
  private readonly analyzer: Analyzer;
  /** Keyed by the lowercased term. */
  private readonly entries = new Map<string, { term: string; score: number; isCaseInformative: boolean }>();
  /** The longest field, whose running text supplies the case of the terms from headings. */
  private bodyText = '';
  private length = 0;
  /** An open-addressing hash table of the distinct keys. A slot stores 1 + the index of the key's first candidate. */
  private slots = new Int32Array(256);
  /** Indexed by a key's first candidate: the key's score, and the candidate that supplies its display form. */
  private scores = new Float64Array(256);
  private representatives = new Int32Array(256);

  constructor(analyzer: Analyzer) {
    this.analyzer = analyzer;
  }

  /** Adds one field of the document. The argument must be the analyzer's most recent result. */
  add({ text, tokens, length }: Analysis): void {
    const { weigher } = this.analyzer;
    const { first } = weigher.candidates;
    this.length += length;
    if (text.length > this.bodyText.length) this.bodyText = text;
    this.sumByKey(weigher, tokens.word);
    for (const key of this.selectTopKeys(weigher.candidates.count, Math.ceil(1.6 * getTermLimit(length)))) {
      const i = this.representatives[key];
      const term = weigher.getBaseForm(tokens, i);
      if (term.length < 2 || term.length > MAX_TERM_LENGTH || COMPANY_SUFFIX.test(term)) continue;
      const lowerCaseTerm = term.toLowerCase();
      const isCaseInformative = weigher.classes.isCaseInformative[first[i]] === 1;
      const entry = this.entries.get(lowerCaseTerm);
      const score = this.scores[key] + (entry?.score ?? 0);
      if (entry?.isCaseInformative) entry.score = score;
      else this.entries.set(lowerCaseTerm, { term, score, isCaseInformative });
    }
  }

  /** Returns the terms of the fields added since the last call, by descending score, and clears them. */
  drainTerms(): string[] {
    const ranked = [...this.entries].sort((a, b) => b[1].score - a[1].score);
    const limit = getTermLimit(this.length);
    const selected: [lowerCaseTerm: string, term: string][] = [];
    const lookUpSpelling = createSpellingLookup(this.bodyText);
    for (const [entryKey, entry] of ranked) {
      if (selected.length === limit) break;
      const term = entry.isCaseInformative ? entry.term : restoreCase(entry.term, lookUpSpelling);
      const lowerCaseTerm = term === entry.term ? entryKey : term.toLowerCase();
      if (selected.some(([other]) => containsWords(other, lowerCaseTerm))) continue;
      // "Simone de Beauvoir" replaces "Beauvoir".
      const suffixIndex = selected.findIndex(
        ([other, name]) => other !== name && term.endsWith(` ${name}`) && !/(?:^| )\p{Ll}{4}/u.test(term),
      );
      selected[suffixIndex < 0 ? selected.length : suffixIndex] = [lowerCaseTerm, term];
    }
    this.entries.clear();
    this.bodyText = '';
    this.length = 0;
    return selected.map(([, term]) => term);
  }

  private sumByKey({ candidates, classes, traits }: TermWeigher, words: Int32Array): void {
    const { count, first, last, head, weight } = candidates;
    const { wordClass, category, isCaseInformative } = classes;
    const mask = 2 ** (33 - Math.clz32(count)) - 1;
    this.slots = ensureCapacity(this.slots, mask + 1).fill(0, 0, mask + 1);
    this.representatives = ensureCapacity(this.representatives, count);
    if (this.scores.length < count) this.scores = new Float64Array(this.representatives.length);
    const { slots, representatives } = this;
    const scores = this.scores.fill(0, 0, count);

    for (let i = 0; i < count; i++) {
      const isSingleWord = first[i] === last[i];
      const isGeneric =
        category[first[i]] !== LexicalCategory.none && (isSingleWord || wordClass[first[i]] !== WordClass.name);
      if (isGeneric || wordClass[head[i]] > WordClass.name || isMeasurePhrase(classes, first[i], last[i])) continue;
      const isNested = classes.isModified(first[i]) || classes.isModifier(last[i]);
      if (isNested && isPartOfName(classes, first[i], last[i])) continue;
      const rarity = traits.rows[words[head[i]] * TRAIT_COUNT + Trait.Rarity];
      const key = findKey(candidates, i, slots, mask);
      if (key === i || (isCaseInformative[first[i]] && !isCaseInformative[first[representatives[key]]]))
        representatives[key] = i;
      scores[key] +=
        weight[i] * (isSingleWord ? SPECIFICITY_BY_RARITY[rarity] : PHRASE_FACTOR) * (isNested ? NESTED_FACTOR : 1);
    }
  }

  private selectTopKeys(count: number, limit: number): number[] {
    const { scores } = this;
    const topKeys: number[] = [];
    let threshold = 0;
    for (let key = 0; key < count; key++) {
      if (scores[key] <= threshold) continue;
      let index = Math.min(topKeys.length, limit - 1);
      for (; index > 0 && scores[topKeys[index - 1]] < scores[key]; index--) topKeys[index] = topKeys[index - 1];
      topKeys[index] = key;
      if (topKeys.length === limit) threshold = scores[topKeys[limit - 1]];
    }
    return topKeys;
  }
}

/** 5 for a passage, 12 for 1,000 words, and 30 from about 6,000. */
function getTermLimit(length: number): number {
  return Math.min(30, Math.max(5, Math.round(0.38 * Math.sqrt(length))));
}

/** "Ludwig" in "Ludwig Prandtl", "Libraries" in "Stanford Libraries". */
function isPartOfName(classes: TokenClasses, first: number, last: number): boolean {
  const { letterCase } = classes;
  if (
    classes.isModifier(last) &&
    letterCase[last] === LetterCase.capital &&
    letterCase[last + 1] === LetterCase.capital
  )
    return true;
  return (
    classes.isModified(first) &&
    letterCase[first] === LetterCase.capital &&
    letterCase[first - 1] === LetterCase.capital
  );
}

function containsWords(phrase: string, part: string): boolean {
  return phrase.includes(part) && ` ${phrase} `.includes(` ${part} `);
}

/** Returns the first candidate whose key equals that of candidate `i`. Inserts `i` into `slots` if its key is new. */
function findKey({ stems, stemsStart }: Phrases, i: number, slots: Int32Array, mask: number): number {
  const start = stemsStart[i];
  const length = stemsStart[i + 1] - start;
  let hash = 0;
  for (let offset = start; offset < start + length; offset++) hash = Math.imul(hash ^ (stems[offset] + 1), 0x9e3779b1);
  for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
    slots[slot] ||= i + 1;
    const other = slots[slot] - 1;
    if (other === i) return i;
    let isEqual = stemsStart[other + 1] - stemsStart[other] === length;
    for (let offset = 0; isEqual && offset < length; offset++)
      isEqual = stems[stemsStart[other] + offset] === stems[start + offset];
    if (isEqual) return other;
  }
}
