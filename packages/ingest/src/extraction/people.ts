import type { TermModel } from '../candidates/term-model.ts';
import { getLexicalCategory, LexicalCategory } from '../candidates/word-lists.ts';
import { type DocumentTerm, isFullNounPhrase } from './document-terms.ts';

/** First names or initials, optional particles, then a surname. */
const PERSONAL_NAME_PATTERN =
  /^(\p{Lu}[\p{L}.'-]*)(?: \p{Lu}[\p{L}.'-]*){0,2}(?: \p{Ll}{2,5}(?<!of|and|the)){0,2} (\p{Lu}[\p{L}'-]*\p{Ll})$/u;
const INITIALS_PATTERN = /^(?:\p{Lu}\.?){1,3}$/u;

/** Maps each candidate that is a surname, with or without a title, to the person's full name, if the document contains it. */
export function mapSurnamesToFullNames(
  terms: readonly DocumentTerm[],
  model: TermModel,
): Map<DocumentTerm, DocumentTerm> {
  const fullNamesBySurname = new Map<DocumentTerm, DocumentTerm>();
  for (const person of terms) {
    const [, firstName, surname] = PERSONAL_NAME_PATTERN.exec(person.term) ?? [];
    const surnameTerm = firstName && person.nestedTerms.find(({ term }) => term === surname);
    if (!surnameTerm) continue;
    const isListedFirstName =
      model.isGivenName(firstName) || (INITIALS_PATTERN.test(firstName) && firstName.includes('.'));
    // An unlisted name is recognized if the surname also occurs by itself: "Kwame Nkrumah", then "Nkrumah".
    const isUnlistedName = (): boolean =>
      surnameTerm.occurrences.some(isFullNounPhrase) &&
      person.nestedTerms.length === 2 &&
      person.nestedTerms.every(({ key, term }) => /\p{Ll}$/u.test(term) && !model.background.get(key));
    if (!isListedFirstName && !isUnlistedName()) continue;
    const previous = fullNamesBySurname.get(surnameTerm);
    if (!previous || scoreFullName(person) > scoreFullName(previous)) fullNamesBySurname.set(surnameTerm, person);
  }
  // "President Reagan" is the same person as "Reagan".
  for (const term of terms) {
    if (term.nestedTerms.length !== 2) continue;
    const [title, surnameTerm] = term.nestedTerms;
    const person = fullNamesBySurname.get(surnameTerm);
    if (person && person !== term && getLexicalCategory(title.term.toLowerCase()) === LexicalCategory.honorific)
      fullNamesBySurname.set(term, person);
  }
  return fullNamesBySurname;
}

/** Length breaks ties, so that "John Stuart Mill" outranks the nested "Stuart Mill". */
function scoreFullName({ occurrences, nestedTerms }: DocumentTerm): number {
  return occurrences.filter(isFullNounPhrase).length + nestedTerms.length / 100;
}
