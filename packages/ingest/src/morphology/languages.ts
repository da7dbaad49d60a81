import { getEnglishMorphology } from './english.ts';
import type { Morphology } from './morphology.ts';
import { SnowballMorphology } from './snowball.ts';
import { SNOWBALL_LANGUAGES, type SnowballLanguage } from './snowball-languages.ts';

/** These languages are indexed by character bigrams, so they need no stemmer. */
const UNSPACED_LANGUAGES = ['ja', 'ko', 'th', 'zh'] as const;

/**
 * An ISO 639-1 code. Only `en` is tagged: in other languages, each word except a stop word is a single-word term with
 * a constant weight. `none` also disables stemming and stop words.
 */
export type Language = 'en' | 'none' | SnowballLanguage | (typeof UNSPACED_LANGUAGES)[number];

export const LANGUAGES = [
  ...['en', ...Object.keys(SNOWBALL_LANGUAGES), ...UNSPACED_LANGUAGES].sort(),
  'none',
] as readonly Language[];

const IDENTITY_MORPHOLOGY: Morphology = { stem: (form) => form, getLemma: (form) => form };
const snowballMorphologies = new Map<Language, Morphology>();

/** Loads the data of `language` on the first call. */
export function getMorphology(language: Language): Morphology {
  if (language === 'en') return getEnglishMorphology();
  if (!Object.hasOwn(SNOWBALL_LANGUAGES, language)) return IDENTITY_MORPHOLOGY;
  const morphology = snowballMorphologies.get(language) ?? new SnowballMorphology(language as SnowballLanguage);
  snowballMorphologies.set(language, morphology);
  return morphology;
}
