/** Lists the inflections of English nouns and verbs, from compromise's morphology and WordNet's exceptions. */
import nlp from 'compromise/two';
import { isLowerCaseWord, type WordNet } from './wordnet.ts';

interface CompromiseModel {
  one: { lexicon: Record<string, string | string[]> };
  two: { irregularPlurals: Record<string, string> };
}

interface CompromiseMethods {
  two: { transform: { verb: { conjugate(verb: string, model: CompromiseModel): Record<string, string> } } };
}

/** Function words keep their own stems, because queries ignore them. */
const AUXILIARIES = new Set(['be', 'have', 'do']);

/** Returns the base forms of each inflected form. */
export function listInflections({ words, exceptions }: WordNet): Map<string, Set<string>> {
  const baseFormsByForm = new Map<string, Set<string>>();
  const addInflection = (form: string, baseForm: string): void => {
    if (form === baseForm || !isLowerCaseWord(form) || AUXILIARIES.has(baseForm)) return;
    baseFormsByForm.set(form, (baseFormsByForm.get(form) ?? new Set<string>()).add(baseForm));
  };
  const model = nlp.model() as CompromiseModel;
  const { conjugate } = (nlp.methods() as CompromiseMethods).two.transform.verb;

  for (const [singular, plural] of Object.entries(model.two.irregularPlurals)) addInflection(plural, singular);
  for (const { form, baseForm } of exceptions) addInflection(form, baseForm);
  for (const noun of words.noun) if (noun.length > 2) addInflection(pluralizeByRule(noun), noun);
  for (const verb of words.verb) {
    for (const form of Object.values(conjugate(verb, model))) {
      // compromise guesses the irregular forms of verbs outside its lexicon; only regular guesses are reliable.
      const isRegular = form.startsWith(verb.slice(0, -1)) && /(?:s|ed|ing)$/.test(form);
      if (isRegular || (verb in model.one.lexicon && /Past|Participle/.test(String(model.one.lexicon[form])))) {
        addInflection(form, verb);
      }
    }
  }
  return baseFormsByForm;
}

function pluralizeByRule(noun: string): string {
  if (noun.endsWith('sis')) return `${noun.slice(0, -2)}es`;
  if (noun.endsWith('man')) return `${noun.slice(0, -2)}en`;
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  // A noun such as "physics" or "glasses" is already plural.
  if (/[^aiosu]s$/.test(noun) || noun.endsWith('itis')) return noun;
  return /(?:[sxz]|[cs]h)$/.test(noun) ? `${noun}es` : `${noun}s`;
}
