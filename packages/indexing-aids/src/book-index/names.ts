const PARTICLE_PATTERN = /^(?:de|del|della|der|den|di|da|du|van|von|la|le|bin|ibn)$/;
/** Omitted from an entry unless no first name follows: "MacArthur, Douglas", but "North, Lord". */
const TITLE_PATTERN =
  /^(?:U\.S\.|Admiral|Captain|Chief|Colonel|Commodore|(?:Capt|Col|Gen|Lt|Prof|Rev|Sgt)\.|Lieutenant|Major|Marshal|Sergeant|Dr\.|General|Governor|Judge|Justice|King|Lord|Mrs?\.|Ms\.|President|Professor|Queen|Reverend|Secretary|Senator|Sir)$/;
/** Titles that precede a first name, which is not inverted. */
const REGNAL_TITLE_PATTERN = /^(?:Emperor|Empress|King|Pope|Prince|Princess|Queen|Saint|St\.)$/;
const SUFFIX_PATTERN = /^(?:[JS]r\.?|I{2,3}|IV)$/;
/** Identifies locations and organizations named after people: "Alexander Hamilton High School", "Victoria Falls". */
const NON_PERSONAL_WORD_PATTERN =
  /^(?:Academy|Act|Age|Airport|Association|Avenue|Award|Bay|Beach|Bridge|Canal|Center|Centre|Church|City|College|Company|Corporation|County|Day|Effect|Empire|Era|Falls|Farm|House|Foundation|Fund|Hospital|Institute|Island|Journal|Lake|Law|Library|Museum|Observatory|Party|Plan|Press|Prize|Review|River|School|Society|State|Street|Telescope|Theory|Times|Tribune|University|Valley|War)s?$|ism$|(?:cans|lics|ists|lims)$/;

export interface PersonalName {
  firstNames: string[];
  surname: string;
  /** The index heading: "Beauvoir, Simone de", "King, Martin Luther, Jr.". */
  inverted: string;
}

/** Parses a personal name. Returns undefined for a single word, a location or an organization. */
export function parsePersonalName(term: string): PersonalName | undefined {
  const words = term.split(' ');
  const suffixes = SUFFIX_PATTERN.test(words[words.length - 1]) ? words.splice(-1) : [];
  // A capitalized particle belongs to the surname: "Du Bois, W. E. B.", "Van Buren, Martin".
  const hasParticle =
    words.length > 2 &&
    /^\p{Lu}/u.test(words[words.length - 2]) &&
    PARTICLE_PATTERN.test(words[words.length - 2].toLowerCase());
  const surname = words.splice(hasParticle ? -2 : -1).join(' ');
  while (TITLE_PATTERN.test(words[0]) && (words.length > 1 || words[0] === 'U.S.')) words.shift();
  if (words.length === 1 && REGNAL_TITLE_PATTERN.test(words[0])) return undefined;
  if (
    !words.length ||
    /,|['’]s /.test(term) ||
    [surname, ...words].some((word) => NON_PERSONAL_WORD_PATTERN.test(word))
  )
    return undefined;
  return { firstNames: words, surname, inverted: [surname, words.join(' '), ...suffixes].join(', ') };
}

/** Returns the name without its title ("Lee" for "General Lee"), or undefined if it has no title. */
export function stripTitle(term: string): string | undefined {
  const [first, ...rest] = term.split(' ');
  return TITLE_PATTERN.test(first) && !REGNAL_TITLE_PATTERN.test(first) && first !== 'U.S.'
    ? rest.join(' ')
    : undefined;
}

/** Whether `shortName` is `fullName` without its leading first name: "T. Washington" and "Booker T. Washington". */
export function isNameSuffix(shortName: PersonalName, fullName: PersonalName): boolean {
  return fullName.firstNames.join(' ').endsWith(` ${shortName.firstNames.join(' ')}`);
}

/** Whether two names with the same surname can denote one person: "W. I. Thomas" and "William Isaac Thomas". */
export function areNamesCompatible(a: PersonalName, b: PersonalName): boolean {
  const [first, second] = [a, b].map(({ firstNames }) => firstNames.flatMap((name) => name.split('.')).filter(Boolean));
  const isCompatible = (name: string, other = name): boolean =>
    name === other || (name[0] === other[0] && Math.min(name.length, other.length) === 1);
  return first.every((name, i) => isCompatible(name, second[i]));
}
