import type { Tokens } from '../analysis.ts';
import { toSearchableSingular } from '../morphology/searchable-singular.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { Feature } from '../tokenization/word-features.ts';
import { isUsuallyCapitalized } from './background.ts';
import { LetterCase } from './letter-case.ts';
import { capitalizeName } from './restore-case.ts';
import { singularizeByRule } from './singular.ts';
import type { TermModel } from './term-model.ts';
import type { TokenClasses } from './token-classes.ts';
import { WordClass } from './word-class.ts';
import { LexicalCategory } from './word-lists.ts';

const POSSESSIVE_ENDING = /'s?$/i;
/** Only an initial capital can result from sentence position: "DNA", "McCarthy" and "iPhone" retain their case. */
const INITIAL_CAPITAL_ONLY = /^\p{Lu}(?:[^\p{Lu}]|(?<=-)\p{Lu}(?=\p{Ll}))+$/u;

export const COMPANY_SUFFIX = /^(?:co|corp|inc|ltd|plc)\.?$/i;
const MAX_ACRONYM_LENGTH = 4;

/** Normalizes a candidate for display: singular, and lowercase unless it is a name. */
export class BaseForms {
  private readonly vocabulary: Vocabulary;
  private readonly classes: TokenClasses;
  private readonly model: TermModel;
  private singulars?: Map<string, string>;

  constructor(vocabulary: Vocabulary, classes: TokenClasses, model: TermModel) {
    this.vocabulary = vocabulary;
    this.classes = classes;
    this.model = model;
  }

  /** Returns the base form of the tokens `first` to `last`, inclusive, of the most recently weighed text. */
  getBaseForm(tokens: Tokens, first: number, last: number, head: number): string {
    const { category, wordClass } = this.classes;
    const isName = this.isName(tokens, first, last);
    let form = '';
    for (let token = first; token <= last; token++) {
      const features = this.vocabulary.getFeatures(tokens.word[token]);
      let word = this.normalizeCase(tokens, token, isName && wordClass[token] !== WordClass['function word']);
      if (features & Feature.Possessive) {
        word = word.replace('’', "'");
        if (token === last || token === head) word = word.replace(POSSESSIVE_ENDING, '');
      }
      // In "stars and stripes" neither noun is singularized, so that they agree in number.
      if (
        token === head &&
        wordClass[token] <= WordClass.name &&
        (head === last || category[head + 1] === LexicalCategory.of)
      ) {
        word = this.toSingular(word, features);
      }
      form = token === first ? word : `${form} ${word}`;
    }
    return form;
  }

  /** Whether the entire phrase is a name, so that "New York" retains its capital at the start of a sentence. */
  private isName({ word }: Tokens, first: number, last: number): boolean {
    const { vocabulary } = this;
    const { letterCase, wordClass, isCaseInformative } = this.classes;
    if (first === last || isCaseInformative[first]) return false;
    const stems: string[] = [];
    let capitalizedCount = 0;
    for (let token = first; token <= last; token++) {
      if (wordClass[token] === WordClass['function word']) continue;
      if (vocabulary.getFeatures(word[token]) & Feature.LowerCase) return false;
      if (token > first && COMPANY_SUFFIX.test(vocabulary.getSpelling(word[token]))) return true;
      if (token > first && letterCase[token] === LetterCase.capital) capitalizedCount++;
      stems.push(vocabulary.stems[vocabulary.stemIdByForm[vocabulary.getJoinedForm(word[token])]]);
    }
    if (capitalizedCount === stems.length - 1) return true;
    const entry = this.model.background.get(stems.join(' '));
    return entry !== undefined && isUsuallyCapitalized(entry);
  }

  private normalizeCase({ word }: Tokens, token: number, isName: boolean): string {
    const { letterCase, wordClass, isCaseInformative } = this.classes;
    const spelling = this.vocabulary.getSpelling(word[token]);
    if (
      isCaseInformative[token] ||
      letterCase[token] === LetterCase.capitals ||
      letterCase[token] === LetterCase.letter
    )
      return spelling;
    const features = this.vocabulary.getFeatures(word[token]);
    // In an all-uppercase headline the tagger has no evidence, and a word that no lexicon lists is probably a name.
    const isUnlisted =
      features & Feature.AllCapitals && features & Feature.NotInLexicon && !(features & Feature.Plural);
    const isUnknownName =
      letterCase[token] === LetterCase.unknown && (wordClass[token] === WordClass.name || isUnlisted);
    const isCapitalized = isName || isUnknownName || letterCase[token] === LetterCase.capital;
    if (isUnknownName && isUnlisted && spelling.length <= MAX_ACRONYM_LENGTH) return spelling;
    if (features & Feature.AllCapitals) return isCapitalized ? capitalizeName(spelling) : spelling.toLowerCase();
    return isCapitalized || !INITIAL_CAPITAL_ONLY.test(spelling) ? spelling : spelling.toLowerCase();
  }

  private toSingular(word: string, features: number): string {
    if (features & Feature.AllCapitals && /\p{Lu}s$/u.test(word)) return word.slice(0, -1);
    // "the United States", "the Rolling Stones"
    if (!/^\p{Ll}|-\p{Ll}+$/u.test(word)) return word;
    this.singulars ??= new Map(Object.entries(this.model.extras.singulars));
    const start = word.lastIndexOf('-') + 1;
    const noun = word.slice(start);
    const isRegular = features & Feature.Plural || noun.endsWith('en');
    const singular = this.singulars.get(noun) ?? (isRegular ? singularizeByRule(noun) : noun);
    return singular === noun
      ? word
      : word.slice(0, start) + toSearchableSingular(this.vocabulary.morphology, noun, singular);
  }
}
