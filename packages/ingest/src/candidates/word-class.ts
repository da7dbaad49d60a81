/**
 * The class of a token in term patterns. The classes up to `participle` can modify a noun; `function word` and
 * `punctuation` are never terms.
 */
export enum WordClass {
  noun,
  name,
  adjective,
  number,
  participle,
  verb,
  adverb,
  other,
  'function word',
  punctuation,
}
