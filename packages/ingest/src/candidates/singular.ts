/** Nouns that have no singular, or a singular with a different meaning: "women's rights", "social studies". */
const INVARIANT_NOUNS = new Set(
  `rights affairs arts arms goods relations studies humanities customs earnings savings surroundings means series
  species news headquarters premises remains ruins mores proceedings belongings outskirts odds thanks riches wages
  diabetes measles herpes rabies feces faeces chaos cosmos ethos pathos logos asbestos kudos bias
  whereabouts scissors trousers pants jeans glasses people data media bacteria troops resources communications
  telecommunications commons ages`.split(/\s+/),
);

const SINGULAR_RULES: [ending: RegExp, singular: string][] = [
  [/(?<=(?:wo|chair|business|states|spokes|crafts|fisher|police|fire|sales|gentle|congress|noble|clergy))men$/, 'man'],
  [/children$/, 'child'],
  [
    /(?:[sui]s|(?<!\blog|top|epidem|pandem|metr|heurist|characterist|clin|crit|graph|fabr|republ|antibiot|publ|rel|lyr|tact)ics)$/,
    '$&',
  ],
  [/(?<=.[^aeiou])ies$/, 'y'],
  [/(?<=ly|the|gno|psycho|neuro|cri)ses$/, 'sis'],
  [/(?<=ss|sh|ch|x|zz|[^aeo]us(?<!^us|fus|mus|bus|cus|sus)|hero|potato|tomato|negro|veto|cargo)es$/, ''],
  [/(?<=wi|\bli|kni)ves$/, 'fe'],
  [/(?<=sel|shel|hal|cal|wol|dwar|scar)ves$/, 'f'],
  [/(?<=..)s$/, ''],
];

/** Returns the singular of the lowercase `noun`, by English spelling rules. */
export function singularizeByRule(noun: string): string {
  if (INVARIANT_NOUNS.has(noun)) return noun;
  const rule = SINGULAR_RULES.find(([ending]) => ending.test(noun));
  return rule ? noun.replace(...rule) : noun;
}

export function isInvariantNoun(noun: string): boolean {
  return INVARIANT_NOUNS.has(noun);
}
