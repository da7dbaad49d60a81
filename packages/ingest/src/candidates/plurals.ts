import { singularizeByRule } from './singular.ts';

const PLURAL_RULES: [ending: RegExp, plural: string][] = [
  [/$/, 's'],
  [/$/, 'es'],
  [/y$/, 'ies'],
  [/is$/, 'es'],
  [/fe?$/, 'ves'],
  [/man$/, 'men'],
  [/child$/, 'children'],
];

/**
 * Returns the words that `BaseForms` would display as `noun`. A plural can have another stem: "lives" has that of "live".
 * @param singulars The term model's irregular plurals, each with its singular.
 */
export function listPlurals(noun: string, singulars: Record<string, string>): string[] {
  if (/\p{Lu}$/u.test(noun)) return [`${noun}s`];
  const regularPlurals = PLURAL_RULES.map((rule) => noun.replace(...rule));
  return [
    ...regularPlurals.filter((plural) => plural !== noun && singularizeByRule(plural) === noun),
    ...Object.keys(singulars).filter((plural) => singulars[plural] === noun),
  ];
}
