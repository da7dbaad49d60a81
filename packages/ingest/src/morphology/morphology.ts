/** The word-level rules of one language. All results depend only on the arguments. */
export interface Morphology {
  /** Returns the unit of matching of a folded form. */
  stem(form: string): string;
  /** Returns a key that `form` shares with its inflections, but not with other words that have its stem. */
  getLemma(form: string): string;
  /** Returns strings of which one is a prefix of every form that has `stem`. Unset if those are not known. */
  listFormPrefixes?(stem: string): string[];
  /** Returns the base form of an irregular inflection: "helix" for "helices". */
  getIrregularBase?(form: string): string | undefined;
  /** Returns the forms with other stems that can be inflections of `form`: "saw" for "see". */
  getHomographs?(form: string, stem: string): string[] | undefined;
  /** Returns the words with other stems that `form` can be an inflection of: "see" for "saw". */
  getHomographBases?(form: string): string[] | undefined;
  /** Returns the spellings of `form` with other diacritics, where those change its `stem`. */
  getDiacriticVariants?(form: string, stem: string): string[] | undefined;
  /** Returns the folded `form` of `spelling`, with any diacritics that its stem depends on. */
  restoreDiacritics?(form: string, spelling: string): string;
  /** Unset for English, whose function words are in the tagger's lexicon. */
  isStopWord?(form: string, spelling: string): boolean;
  /** A sticky pattern for an elided article or pronoun, which is a token of its own: the "l'" of "l'eau". */
  readonly elision?: RegExp;
}
