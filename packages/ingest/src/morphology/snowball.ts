import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
// The package's entry point initializes WebAssembly with a top-level await, in every process. Its bindings are bundled
// instead, so that the module is compiled synchronously, and only for an index in one of these languages.
import { initSync, Languages, Stemmer } from '../../../../node_modules/multilingual-stemmer/dist/browser/index.js';
import { foldText } from '../tokenization/fold.ts';
import type { Morphology } from './morphology.ts';
import { SNOWBALL_LANGUAGES, type SnowballLanguage, type SnowballSettings } from './snowball-languages.ts';

/** `scripts/build.ts` copies the file to the models of the bundle. */
const WASM_PATH = import.meta.url.endsWith('.ts')
  ? '../../../../node_modules/multilingual-stemmer/dist/browser/index_bg.wasm'
  : '../models/snowball.wasm';
const STEMMABLE_FORM = /^[\p{L}\p{M}]{2,}$/u;
/** The lengths of the suffixes in which a form retains its diacritics, in the order in which they are tried. */
const DIACRITIC_SUFFIX_LENGTHS = [0, 3, 6];
/** A query word without diacritics is also searched with one, within this many final letters. */
const MAX_VARIANT_SUFFIX_LENGTH = 4;

/**
 * Stems with a Snowball algorithm. The algorithms expect diacritics, which folding removes, so a form retains those
 * that change its stem: French "école" has the form "ecole", but "université" is unchanged. Stems are always folded.
 */
export class SnowballMorphology implements Morphology {
  readonly elision?: RegExp;
  private readonly language: SnowballLanguage;
  private readonly stemmer: Stemmer;
  private readonly prepareForm: SnowballSettings['prepareForm'];
  private readonly diacritics: [letter: string, foldedLetter: string][];
  private readonly stopWords: Set<string>;
  private readonly foldedStopWords: Set<string>;

  constructor(language: SnowballLanguage) {
    const settings = SNOWBALL_LANGUAGES[language];
    initSync({ module: readFileSync(new URL(WASM_PATH, import.meta.url)) });
    this.language = language;
    this.elision = settings.elision;
    this.prepareForm = settings.prepareForm;
    this.stemmer = new Stemmer(Languages[settings.name as keyof typeof Languages]);
    this.diacritics = [...(settings.diacritics ?? '')].map((letter) => [letter, foldText(letter)]);
    this.stopWords = new Set(loadStopWords(settings).map((word) => word.normalize('NFC')));
    this.foldedStopWords = new Set([...this.stopWords].map(foldText));
  }

  stem(form: string): string {
    return (STEMMABLE_FORM.test(form) && foldText(this.stemmer.stem(this.prepareForm?.(form) ?? form))) || form;
  }

  getLemma(form: string): string {
    return this.stem(form);
  }

  getDiacriticVariants(form: string, stem: string): string[] | undefined {
    if (this.diacritics.length === 0) return undefined;
    const folded = foldText(form);
    const variants = [folded];
    for (let i = Math.max(0, form.length - MAX_VARIANT_SUFFIX_LENGTH); form === folded && i < form.length; i++) {
      for (const [letter, foldedLetter] of this.diacritics) {
        if (form[i] === foldedLetter) variants.push(form.slice(0, i) + letter + form.slice(i + 1));
      }
    }
    return variants.filter((variant) => this.stem(variant) !== stem);
  }

  restoreDiacritics(form: string, spelling: string): string {
    if (this.diacritics.length === 0) return form;
    const lowerCase = this.toLowerCase(spelling);
    if (lowerCase === form || !STEMMABLE_FORM.test(lowerCase) || foldText(lowerCase) !== form) return form;
    const expectedStem = this.stem(lowerCase);
    for (const suffixLength of DIACRITIC_SUFFIX_LENGTHS) {
      const suffixStart = Math.max(0, lowerCase.length - suffixLength);
      const candidate = foldText(lowerCase.slice(0, suffixStart)) + lowerCase.slice(suffixStart);
      if (this.stem(candidate) === expectedStem) return candidate;
    }
    return lowerCase;
  }

  /** A word with other diacritics than the stop word is a content word: French "maïs" is not "mais". */
  isStopWord(form: string, spelling: string): boolean {
    const lowerCase = this.toLowerCase(spelling).replace(/['’]$/, '');
    return this.stopWords.has(lowerCase) || (!/[À-ɏ]/.test(lowerCase) && this.foldedStopWords.has(form));
  }

  /** In Turkish, the lowercase of "I" is "ı". */
  private toLowerCase(spelling: string): string {
    const composed = spelling.normalize('NFC');
    return this.language === 'tr' ? composed.toLocaleLowerCase('tr') : composed.toLowerCase();
  }
}

function loadStopWords({ name, stopWordList, additionalStopWords }: SnowballSettings): string[] {
  const require = createRequire(import.meta.url);
  const listedWords: string[] | undefined =
    stopWordList === undefined
      ? require(`@orama/stopwords/${name.toLowerCase()}`).stopwords
      : require('stopword')[stopWordList];
  return [...(listedWords ?? []), ...(additionalStopWords?.split(/\s+/) ?? [])];
}
