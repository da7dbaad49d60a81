import { getMorphology, type Language } from '../morphology/languages.ts';
import type { Morphology } from '../morphology/morphology.ts';
import { ensureCapacity } from './arrays.ts';
import { CharacterClass, getClassAtOffset } from './characters.ts';
import { createCodeForms, SUBFORM_MARKER } from './code-forms.ts';
import type { Lexicon } from './lexicon.ts';
import { getCompoundRoles } from './spaced-compounds.ts';
import { hashPrefix, StringTable } from './string-table.ts';
import { Feature, getEndingIndex, getLexicalFeatures, getShapeFeatures, getSimpleShape } from './word-features.ts';
import { type Join, type Part, splitWord } from './word-parts.ts';

/** Fast path: a word that matches has one part, and needs no splitting or Unicode folding. */
const SIMPLE_WORD = /^(?:[A-Z]?[a-z]+|[A-Z]+|\d{1,9})$/;
const ACRONYM_PLURAL = /^[A-Z][A-Z\d]+s$/;
const ENDING_SHIFT = 16;
const ROLES_SHIFT = 24;
const ROW_SIZE = 4;

/**
 * Interns words and caches their context-free properties. These are computed once for each distinct word, so that a
 * token needs only integer operations. A *word* is a token's original spelling ("Wings"), a *form* is a folded part or
 * joined parts ("wings"), and a *stem* is the unit of matching ("wing").
 */
export class Vocabulary {
  forms: string[] = [];
  stems: string[] = [];
  /** From form id to stem id. The array is replaced as it grows. */
  stemIdByForm = new Int32Array(256);
  readonly morphology: Morphology;

  private spellings: string[] = [];
  /** By form id; computed on demand. */
  private lemmas = new Map<number, string>();
  private wordIds = new StringTable();
  private formIds = new StringTable();
  private stemIds = new StringTable();
  /**
   * One contiguous row for each word: features, ending and compound roles; joined form; part count; and the offset in
   * `compoundData` or, for a word without joins, the unfinished hash of its form.
   */
  private rows = new Int32Array(256 * ROW_SIZE);
  /** For each word with joins: the forms of its parts, the number of joins, then each join's first part, width and form. */
  private compoundData: number[] = [];
  private readonly lexicon: Lexicon;
  private readonly language: Language;

  constructor(lexicon: Lexicon, language: Language) {
    this.lexicon = lexicon;
    this.language = language;
    this.morphology = getMorphology(language);
  }

  /** The number of words. */
  get size(): number {
    return this.spellings.length;
  }

  getSpelling(word: number): string {
    return this.spellings[word];
  }

  /** Returns the word's `Feature` bit flags. */
  getFeatures(word: number): number {
    return this.rows[word * ROW_SIZE] & ((1 << ENDING_SHIFT) - 1);
  }

  /** Returns the index of the word's ending in `THESIS_ENDINGS`. */
  getEnding(word: number): number {
    return (this.rows[word * ROW_SIZE] >> ENDING_SHIFT) & 0xff;
  }

  /** Returns the word's `CompoundRole` bit flags. */
  getCompoundRoles(word: number): number {
    return this.rows[word * ROW_SIZE] >> ROLES_SHIFT;
  }

  /** Whether the lexicon has the words `first` and `second`, neither of which has joins, written as one. */
  isConcatenationInLexicon(first: number, second: number): boolean {
    if (this.language !== 'en') return false;
    return this.lexicon.hasConcatenation(this.rows[first * ROW_SIZE + 3], this.forms[this.getJoinedForm(second)]);
  }

  /** Returns the `Feature` flags that a lowercase word with this form has, without interning it. */
  getFormFeatures(form: string, spelling = form): number {
    if (this.language === 'en') return getLexicalFeatures(form, this.lexicon.get(form));
    return this.morphology.isStopWord?.(form, spelling) ? Feature.FunctionWord : 0;
  }

  /** Returns the form id of the word's parts joined, or of its only part; -1 for punctuation. */
  getJoinedForm(word: number): number {
    return this.rows[word * ROW_SIZE + 1];
  }

  getPartCount(word: number): number {
    return this.rows[word * ROW_SIZE + 2];
  }

  /** Returns the form id of the word's part at `index`. */
  getPartForm(word: number, index: number): number {
    return this.getPartCount(word) === 1
      ? this.getJoinedForm(word)
      : this.compoundData[this.rows[word * ROW_SIZE + 3] + index];
  }

  /** Invokes `callback` for each joined form and subform of a word with `Feature.HasJoins`, ordered by first part. */
  forEachJoin(word: number, callback: (first: number, width: number, form: number) => void): void {
    const { compoundData } = this;
    const offset = this.rows[word * ROW_SIZE + 3] + this.getPartCount(word);
    for (let join = offset + 1; join < offset + 1 + 3 * compoundData[offset]; join += 3) {
      callback(compoundData[join], compoundData[join + 1], compoundData[join + 2]);
    }
  }

  /** Whether an occurrence is a function word, alone or as a part: "of" in "state-of-the-art". */
  isFunctionWord(word: number, form: number): boolean {
    if (this.getJoinedForm(word) === form) return (this.getFeatures(word) & Feature.FunctionWord) !== 0;
    const text = this.forms[form];
    return text.length > 1 && (this.getFormFeatures(text) & Feature.FunctionWord) !== 0;
  }

  stem(form: string): string {
    return this.morphology.stem(form.endsWith(SUBFORM_MARKER) ? form.slice(0, -1) : form);
  }

  /** Returns a key that the form shares with its inflections, but not with other words that have its stem. */
  getLemma(formId: number): string {
    let lemma = this.lemmas.get(formId);
    if (lemma === undefined) {
      const form = this.forms[formId];
      lemma = form.endsWith(SUBFORM_MARKER) ? form : this.morphology.getLemma(form);
      this.lemmas.set(formId, lemma);
    }
    return lemma;
  }

  /** Returns the id of the word `codes[start..end)`, whose finished hash is `hash`. Adds the word if it is new. */
  internWord(codes: Uint16Array, start: number, end: number, hash: number): number {
    const word = this.wordIds.internCodes(codes, start, end, hash);
    if (word === this.spellings.length) this.addWord(copyToString(codes, start, end));
    return word;
  }

  internForm(form: string): number {
    const id = this.formIds.intern(form);
    if (id < this.forms.length) return id;
    this.forms.push(form);
    const stemmed = this.stem(form);
    this.stemIdByForm = ensureCapacity(this.stemIdByForm, id + 1);
    this.stemIdByForm[id] = this.stemIds.intern(stemmed);
    if (this.stemIdByForm[id] === this.stems.length) this.stems.push(stemmed === form ? form : stemmed);
    return id;
  }

  /** Removes all words, forms and stems. Ids restart from 0. */
  reset(): void {
    const tables = {
      wordIds: this.wordIds.clearOrReplace(),
      formIds: this.formIds.clearOrReplace(),
      stemIds: this.stemIds.clearOrReplace(),
    };
    Object.assign(this, new Vocabulary(this.lexicon, this.language), tables);
  }

  private addWord(spelling: string): void {
    const row = this.spellings.length * ROW_SIZE;
    this.spellings.push(spelling);
    this.rows = ensureCapacity(this.rows, row + ROW_SIZE);
    if (SIMPLE_WORD.test(spelling)) {
      const lowerCase = spelling.toLowerCase();
      const form = lowerCase === spelling ? spelling : this.restoreDiacritics(lowerCase, spelling);
      this.writeRow(row, this.getWordFeatures(spelling, getSimpleShape(spelling), lowerCase, lowerCase, 1), form, 1);
      return;
    }

    const { parts, joins, isPossessive } = splitWord(spelling);
    if (parts.length === 0) {
      this.rows.set([Feature.Punctuation, -1], row);
      return;
    }
    const shape =
      getShapeFeatures(spelling) |
      (isPossessive ? Feature.Possessive : 0) |
      (getClassAtOffset(spelling, 0) === CharacterClass.Unspaced ? Feature.Unspaced : 0);
    const joinedForm = (joins[0] ?? parts[0]).form;
    const features = this.getWordFeatures(spelling, shape, joinedForm, parts[parts.length - 1].form, parts.length);
    for (const part of parts) part.form = this.normalizePart(part.form, spelling.slice(part.start, part.end));
    if (shape & Feature.Digit) joins.push(...createCodeForms(parts, spelling));
    const form = parts.length > 1 ? joinedForm : parts[0].form;
    this.writeRow(row, features | (joins.length > 0 ? Feature.HasJoins : 0), form, parts.length);
    if (joins.length > 0) this.writeJoins(row, parts, joins);
  }

  private restoreDiacritics(form: string, spelling: string): string {
    return this.morphology.restoreDiacritics?.(form, spelling) ?? form;
  }

  /** Only letter case distinguishes the plural "GPs" from "GPS", so its form is the singular. */
  private normalizePart(form: string, spelling: string): string {
    if (this.language !== 'en') return this.restoreDiacritics(form, spelling);
    const isUnstemmedPlural = ACRONYM_PLURAL.test(spelling) && this.stem(form) !== this.stem(form.slice(0, -1));
    return isUnstemmedPlural ? form.slice(0, -1) : form;
  }

  /** Returns the word's `Feature` flags and, above them, its ending. */
  private getWordFeatures(spelling: string, shape: number, form: string, lastPart: string, partCount: number): number {
    let features = shape | this.getFormFeatures(form, spelling);
    // "U.S." is not "us", and "it's" is no possessive.
    if (partCount > 1) features &= ~Feature.FunctionWord;
    if (this.language !== 'en') return features;
    if (features & Feature.FunctionWord && form.length > 1) features &= ~Feature.Possessive;
    return features | (getEndingIndex(lastPart, (features & Feature.Plural) !== 0) << ENDING_SHIFT);
  }

  private writeRow(row: number, features: number, form: string, partCount: number): void {
    const roles = features & Feature.HasJoins ? 0 : getCompoundRoles(form, features);
    this.rows[row] = features | (roles << ROLES_SHIFT);
    this.rows[row + 1] = this.internForm(form);
    this.rows[row + 2] = partCount;
    this.rows[row + 3] = hashPrefix(form);
  }

  private writeJoins(row: number, parts: Part[], joins: Join[]): void {
    this.rows[row + 3] = this.compoundData.length;
    for (const { form } of parts) this.compoundData.push(this.internForm(form));
    this.compoundData.push(joins.length);
    joins.sort((a, b) => a.first - b.first || b.width - a.width);
    for (const { first, width, form } of joins) this.compoundData.push(first, width, this.internForm(form));
  }
}

/** A substring would retain the entire text in memory, and would inherit its two-byte representation. */
function copyToString(codes: Uint16Array, start: number, end: number): string {
  return Reflect.apply(String.fromCharCode, null, codes.subarray(start, end));
}
