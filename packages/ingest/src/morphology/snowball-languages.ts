export interface SnowballSettings {
  /** The name of the Snowball algorithm. */
  name: string;
  /**
   * The list's name in the package `stopword`. Default: the list named `name` in `@orama/stopwords`, which has
   * Snowball's own lists where they exist.
   */
  stopWordList?: string;
  /** Space-separated function words that the list lacks. */
  additionalStopWords?: string;
  /** The letters with diacritics that occur in the algorithm's suffixes. */
  diacritics?: string;
  elision?: RegExp;
  /** Rewrites a folded form before it is stemmed. */
  prepareForm?(form: string): string;
}

const LANGUAGE_SETTINGS = {
  ar: {
    name: 'Arabic',
    // The algorithm retains a conjunction before the article, and after the article it needs the teh marbuta unfolded.
    prepareForm: (form) =>
      form
        .replace(/^[\u0648\u0641](?=[\u0628\u0643]?\u0627\u0644.{3})/, '')
        .replace(/(?<=^(?:[\u0628\u0643]?\u0627|\u0644)\u0644.+)\u0647$/, '\u0629'),
  },
  ca: { name: 'Catalan', stopWordList: 'cat', diacritics: 'àéèíïóòú', elision: /[dlmnst]['’](?=\p{L})/iuy },
  cs: { name: 'Czech', stopWordList: 'ces', diacritics: 'áéěíůýčš' },
  da: { name: 'Danish', diacritics: 'åø' },
  de: { name: 'German' },
  el: { name: 'Greek' },
  eo: { name: 'Esperanto', stopWordList: 'epo', diacritics: 'ŭ' },
  es: {
    name: 'Spanish',
    stopWordList: 'spa',
    additionalStopWords: `e u unos unas este esta estos estas esto esa esos esas aquel aquella ellos ellas les yo mis tus
      nuestro nuestra entre hacia según tras es son era eran fue fueron ser sido está están estaba ha han había hay si
      cuál cuáles quién quiénes cómo cuándo dónde cuánto cuántos cuántas aunque cada todo toda todos todas otra otros`,
    diacritics: 'áéíó',
  },
  et: { name: 'Estonian', stopWordList: 'est', diacritics: 'äõöü' },
  eu: { name: 'Basque', stopWordList: 'eus' },
  fa: { name: 'Persian', stopWordList: 'fas' },
  fi: { name: 'Finnish', diacritics: 'äö' },
  fr: {
    name: 'French',
    additionalStopWords: 'a dont où comme entre vers chez sous si tout tous plus être avoir jusqu lorsqu puisqu quoiqu',
    diacritics: 'éèâîç',
    elision: /(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)['’](?=\p{L})/iuy,
  },
  ga: { name: 'Irish', diacritics: 'áéíóú', elision: /[bdm]['’](?=\p{L})/iuy },
  hi: { name: 'Hindi', stopWordList: 'hin' },
  hu: { name: 'Hungarian', diacritics: 'áéíóöőúüű' },
  hy: { name: 'Armenian' },
  id: { name: 'Indonesian' },
  it: {
    name: 'Italian',
    diacritics: 'àèìòù',
    elision: /(?:[cdlmstv]|un|gl|(?:a|da|de|ne|su|co|que)ll|quest)['’](?=\p{L})/iuy,
  },
  lt: { name: 'Lithuanian', stopWordList: 'lit', diacritics: 'ąėęįųūčš' },
  ne: { name: 'Nepali' },
  nl: { name: 'Dutch', diacritics: 'ëé' },
  no: { name: 'Norwegian', diacritics: 'åø' },
  pl: { name: 'Polish', stopWordList: 'pol', diacritics: 'ąęółćśń' },
  pt: { name: 'Portuguese', diacritics: 'áâãçéêíõ' },
  ro: { name: 'Romanian', diacritics: 'ăâîșț' },
  ru: { name: 'Russian' },
  sr: { name: 'Serbian', diacritics: 'čćđšž' },
  st: { name: 'Sesotho', stopWordList: 'sot' },
  sv: { name: 'Swedish', diacritics: 'åäö' },
  ta: { name: 'Tamil' },
  tr: { name: 'Turkish', diacritics: 'çğıöşü' },
  // Neither package has a Yiddish list.
  yi: {
    name: 'Yiddish',
    stopWordList: '',
    additionalStopWords: 'א אן און אויף אין איז איך דאס די דער דעם דו ער עס זי זיי מיט מיר ניט פאר פון צו וואס',
  },
} satisfies Record<string, SnowballSettings>;

export type SnowballLanguage = keyof typeof LANGUAGE_SETTINGS;

/** The languages of Snowball 3.1 other than English, by ISO 639-1 code. */
export const SNOWBALL_LANGUAGES: Record<SnowballLanguage, SnowballSettings> = LANGUAGE_SETTINGS;
