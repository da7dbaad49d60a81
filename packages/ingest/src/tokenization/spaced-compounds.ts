/** Decides which adjacent words are also indexed as one: "data base", "log in", "3 m". */
import { Feature } from './word-features.ts';

/** The possible roles of a word in a compound that is written with a space, as bit flags. */
export enum CompoundRole {
  /** A content word, or a particle that begins compounds: "on line". */
  First = 1,
  ContentWord = 2,
  /** An adverbial particle that ends compounds: "set up". */
  Particle = 4,
  /** "in" and "on", which end too many other words (sat in, less on) to be joined to any word. */
  Preposition = 8,
  TakesPreposition = 16,
  Number = 32,
  Unit = 64,
}

const SECOND_ROLES = CompoundRole.ContentWord | CompoundRole.Particle | CompoundRole.Preposition;
const EXCLUDED_FEATURES = Feature.Unspaced | Feature.Possessive | Feature.TrailingPeriod;

const WORDS_BY_ROLE: [role: number, words: string][] = [
  [CompoundRole.First, 'on off over under out up down'],
  [CompoundRole.Particle, 'off over out up down'],
  [CompoundRole.Preposition, 'in on'],
  [CompoundRole.TakesPreposition, 'add built check drop lock log opt plug sign walk'],
  [
    CompoundRole.Unit,
    `mm cm km nm ft yd mi mg kg lb lbs oz ml cl dl ms ns min hr hrs hz khz mhz ghz kb mb gb tb kbps mbps gbps kw mw gw
    kwh wh mah ma mv kv db hp rpm mph kph psi dpi px pt mp fps am pm bit`,
  ],
];

const ROLES_BY_WORD = new Map<string, number>();
for (const [role, words] of WORDS_BY_ROLE) {
  for (const word of words.split(/\s+/)) ROLES_BY_WORD.set(word, (ROLES_BY_WORD.get(word) ?? 0) | role);
}

/** Returns the `CompoundRole` flags of a one-part word. */
export function getCompoundRoles(form: string, features: number): number {
  if (features & EXCLUDED_FEATURES) return 0;
  if (features & Feature.Digit) return features & Feature.Letterless ? CompoundRole.Number : 0;
  if (features & Feature.Letterless) return 0;
  const listedRoles = form.length <= 5 ? (ROLES_BY_WORD.get(form) ?? 0) : 0;
  if (form.length > 1) {
    return features & Feature.FunctionWord ? listedRoles : listedRoles | CompoundRole.First | CompoundRole.ContentWord;
  }
  // "5 A" is a current, but "5 a day" is not.
  if (features & Feature.FunctionWord) return form === 'a' && features & Feature.Capitalized ? CompoundRole.Unit : 0;
  return CompoundRole.First | CompoundRole.Unit;
}

/** Whether two words with these roles can be the parts of one word. */
export function canFormCompound(firstRoles: number, secondRoles: number): boolean {
  if (!(firstRoles & CompoundRole.First && secondRoles & SECOND_ROLES)) return false;
  if (secondRoles & CompoundRole.ContentWord) return true;
  return (
    (firstRoles & (secondRoles & CompoundRole.Particle ? CompoundRole.ContentWord : CompoundRole.TakesPreposition)) !==
    0
  );
}
