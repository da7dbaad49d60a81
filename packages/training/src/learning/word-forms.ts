import type { ExtractionSection } from '@termwise/ingest';
import { isInvariantNoun, singularizeByRule } from '@termwise/ingest';

interface CompromiseModel {
  one: { lexicon: Record<string, string | string[]> };
  two: { irregularPlurals: Record<string, string>; switches: Record<string, string> };
}

/** Extracts irregular singulars and first names from compromise, so that term extraction need not load it. */
export async function compileWordForms(): Promise<Pick<ExtractionSection, 'singulars' | 'givenNames'>> {
  const { one, two } = (await import('compromise/two')).default.model() as CompromiseModel;
  const findWordsByTag = (pattern: RegExp): string[] =>
    Object.keys(one.lexicon).filter((word) => /^[a-z]+$/.test(word) && pattern.test(String(one.lexicon[word])));

  const nouns = findWordsByTag(/^(?:Singular|Actor|Uncountable|Infinitive)$/);
  const pairs = [
    // The suffix rules would strip more than the final s from "caches" and "movies".
    ...nouns.filter((noun) => noun.endsWith('e')).map((noun) => [`${noun}s`, noun]),
    ...findWordsByTag(/^Uncountable$/).map((noun) => [noun, noun]),
    ...Object.entries(two.irregularPlurals).flatMap(([singular, plural]) => [
      [plural, singular],
      [singular, singular],
    ]),
    ...Object.entries(ADDITIONAL_SINGULARS),
  ];
  const exceptions = pairs.filter(([word, singular]) => !isInvariantNoun(word) && singularizeByRule(word) !== singular);
  const ambiguousNames = Object.keys(two.switches).filter(
    (word) => /^[a-z]+$/.test(word) && two.switches[word].startsWith('Person|'),
  );
  const givenNames = new Set([...findWordsByTag(/^(?:Male|Female|First)Name$/), ...ambiguousNames]);
  return { singulars: Object.fromEntries(exceptions), givenNames: [...givenNames].sort().join(' ') };
}

/** Scientific and academic plurals that compromise lacks. */
const ADDITIONAL_SINGULARS = {
  vertices: 'vertex',
  vortices: 'vortex',
  spectra: 'spectrum',
  strata: 'stratum',
  quanta: 'quantum',
  maxima: 'maximum',
  minima: 'minimum',
  optima: 'optimum',
  equilibria: 'equilibrium',
  automata: 'automaton',
  schemata: 'schema',
  supernovae: 'supernova',
  loci: 'locus',
  foci: 'focus',
  biases: 'bias',
  emphases: 'emphasis',
  caches: 'cache',
  niches: 'niche',
  headaches: 'headache',
  lives: 'life',
  menus: 'menu',
  opera: 'opera',
};
