/** Closed lists of English words, used as features of the term candidates that contain or adjoin them. */

/** Words in the categories up to `function word` are never terms, unless they are used as names. */
export enum LexicalCategory {
  the,
  a,
  demonstrative,
  'possessive pronoun',
  of,
  and,
  or,
  as,
  be,
  relative,
  'function word',
  'naming verb',
  'defining verb',
  'vague modifier',
  'shell noun',
  'time or measure',
  honorific,
  'name particle',
  comma,
  'opening bracket',
  'closing bracket',
  quote,
  'dash or colon',
  none,
}
type CategoryName = keyof typeof LexicalCategory;

const WORDS_BY_CATEGORY: Record<Exclude<CategoryName, 'none'>, string> = {
  the: 'the',
  a: 'a an',
  demonstrative: 'this these those such each every some any both all no another either neither',
  'possessive pronoun': 'my your his her its our their whose',
  of: 'of',
  and: 'and &',
  or: 'or',
  as: 'as',
  be: 'is are was were',
  relative: 'which that who whom where',
  'function word': `i me mine myself you yours yourself yourselves he him himself she hers herself it itself we us ours
    ourselves they them theirs themselves what whatever whichever whoever when whenever wherever why how whether
    someone somebody something anyone anybody anything everyone everybody everything nobody nothing none
    am be been being have has had having do does did can cannot could may might must shall should will would ought
    about above across after against along among amongst around at before behind below beneath beside besides between
    beyond by despite down during except for from in inside into off on onto out outside over per since than through
    throughout till to toward towards under unlike until up upon versus via with within without
    but nor so yet if because although though while whilst whereas unless not there here then thus hence therefore
    however moreover furthermore also too very just etc e.g e.g. i.e i.e.`,
  'naming verb':
    'called call calls termed term dubbed named known coined defined define defines referred labeled so-called',
  'defining verb': 'refers refer means denotes describes occurs involves consists holds states focuses emphasizes',
  // Deictic, quantifying and evaluative modifiers, which do not restrict a concept.
  'vague modifier': `new novel other same different various several multiple many much more most few less least own certain
    particular specific given proposed presented previous present recent current existing following above
    aforementioned former latter next last first second third only main major important significant good better best
    great greater large larger small smaller possible available appropriate suitable similar corresponding respective
    related resulting obtained additional further whole entire overall typical usual numerous considerable
    interesting useful simple efficient effective original actual so-called`,
  // Schmid's shell nouns, and metadiscourse nouns.
  'shell noun': `paper article study work chapter section figure fig table page author authors result results example
    examples case cases way ways kind kinds type types sort number numbers part parts fact thing things use
    approach approaches method methods technique techniques problem problems issue issues aspect aspects idea
    purpose aim goal reason basis terms order variety range amount lot set series means effect effects
    advantage advantages presence context respect addition view point conclusion conclusions introduction
    abstract summary experiment experiments et al al.`,
  'time or measure': `january february march april june july august september october november december monday
    tuesday wednesday thursday friday saturday sunday today yesterday tomorrow year years month months week weeks
    day days hour hours minute minutes seconds century centuries decade decades times percent
    hundred hundreds thousand thousands million millions billion billions km cm mm kg miles kilometers meters
    trillion mln bln pct dlr dlrs cts stg tonnes lbs qtr qtly mths shr shrs revs avg jan feb aug sept oct nov dec`,
  honorific: `mr mr. mrs mrs. ms ms. dr dr. prof prof. professor sir president senator sen. governor gov. rep.
    secretary minister judge captain colonel reverend rev. gen. lt. col. capt. sgt. adm. chairman chairwoman
    spokesman spokeswoman ambassador chancellor premier mayor congressman congresswoman commissioner director chief`,
  'name particle': 'de del della der den di da du van von la le bin ibn',
  comma: ',',
  'opening bracket': '( [',
  'closing bracket': ') ]',
  quote: `" ' “ ” ‘ ’ * _ \`\` ''`,
  'dash or colon': ': — – -- -',
};

let categoryByWord: Map<string, number> | undefined;

/** Returns the category of the lowercase `word`. A word that is in two lists has the category of the first. */
export function getLexicalCategory(word: string): number {
  categoryByWord ??= new Map(
    Object.entries(WORDS_BY_CATEGORY)
      .flatMap(([category, list]) =>
        list.split(/\s+/).map((entry) => [entry, LexicalCategory[category as CategoryName]] as const),
      )
      .reverse(),
  );
  return categoryByWord.get(word) ?? LexicalCategory.none;
}
