/** Finds the British spellings of American words. */
import type { WordNet } from './wordnet.ts';

/** Two synonyms that differ by one of these substitutions are spellings of one word. */
const SUBSTITUTIONS: [british: RegExp, american: string][] = [
  [/our/g, 'or'],
  [/(?<=[bcghtv])re/g, 'er'],
  [/[ao]e(?=..)/g, 'e'],
  [/ence/g, 'ense'],
  [/ogue$/g, 'og'],
  [/mme$/g, 'm'],
  [/(?<=..[aeiou])ll(?=[aeio])/g, 'l'],
  [/(?<=[aeio])l(?=ful|ment|$)/g, 'll'],
  [/ulph/g, 'ulf'],
  [/oul(?=[dt])/g, 'ol'],
  [/(?<=dg)e(?=ment)/g, ''],
  [/lys(?=e)/g, 'lyz'],
  [/grey/g, 'gray'],
  [/scept/g, 'skept'],
  [/plough/g, 'plow'],
  [/draught/g, 'draft'],
];

/** Pairs that follow no pattern. */
const IRREGULAR_PAIRS = `aeroplane airplane, aerofoil airfoil, aluminium aluminum, ageing aging, artefact artifact,
  annexe annex, carburettor carburetor, chequered checkered, chilli chili, connexion connection, cosy cozy,
  doughnut donut, enquire inquire, enquiry inquiry, furore furor, gaol jail, gramme gram, jewellery jewelry,
  kerb curb, liquorice licorice, manoeuvre maneuver, manoeuvrable maneuverable, manoeuvrability maneuverability,
  maths math, mollusc mollusk, moustache mustache, omelette omelet, practise practice,
  pyjamas pajamas, speciality specialty, titbit tidbit, tyre tire, whisky whiskey, yoghurt yogurt, cheque check,
  disc disk, analogue analog, programme program, tranquillise tranquilize, advertize advertise`;

/** Maps each British spelling to the American one. Words in -ise are handled by a rule at run time. */
export function findAmericanSpellings({ synsets }: WordNet): Map<string, string> {
  const americanByBritish = new Map<string, string>();
  for (const synset of synsets) {
    for (const word of synset.filter(({ length }) => length > 3)) {
      for (const [pattern, replacement] of SUBSTITUTIONS) {
        const american = word.replace(pattern, replacement);
        if (american !== word && synset.includes(american)) americanByBritish.set(word, american);
      }
    }
  }
  for (const pair of IRREGULAR_PAIRS.split(/,\s+/)) americanByBritish.set(...(pair.split(' ') as [string, string]));
  return americanByBritish;
}

/** WordNet lists -ize variants of these, which are archaic or other words. */
const ADDITIONAL_ISE_WORDS = 'advertise apprise chastise comprise enterprise exercise merchandise surprise'.split(' ');

export function listIseWords({ words }: WordNet): string[] {
  const allWords = new Set(Object.values(words).flatMap((set) => [...set]));
  const iseWords = [...allWords].filter(
    (word) => /(?<!our|[aeiouw])ise$/.test(word) && !allWords.has(`${word.slice(0, -2)}ze`),
  );
  return [...new Set([...iseWords, ...ADDITIONAL_ISE_WORDS])].sort();
}
