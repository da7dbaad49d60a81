import type { Subject } from './subjects.ts';
import { getIdentityKey } from './surface-forms.ts';

/** A subject listed under a broader heading. `term` is its phrase without that heading. */
export interface SubentryCandidate {
  subject: Subject;
  term: string;
}

const MAX_SUBENTRIES = 12;
/** Modifiers that do not narrow a heading. */
const UNINFORMATIVE_MODIFIER_PATTERN =
  /^(?:(?:form|idea|notion|pair|kind|type|sort|process) of|mere|increasing|multiple|preceding|relevant|underlying|\p{Lu}\.)$/u;

/**
 * Groups phrases under their headings: "popular culture" and "culture of poverty" under "culture". A heading needs at
 * least two subentries.
 * @param phrases In descending order of weight.
 */
export function groupSubentries(
  headings: readonly Subject[],
  phrases: readonly Subject[],
): Map<Subject, SubentryCandidate[]> {
  const byIdentity = new Map(headings.map((heading) => [getIdentityKey(heading.term), heading]));
  const subentriesByHeading = new Map<Subject, SubentryCandidate[]>();
  for (const subject of phrases) {
    if (subject.isPerson) continue;
    for (const [headingText, term] of splitPhrase(subject.term)) {
      const heading = byIdentity.get(getIdentityKey(headingText));
      if (!heading || heading === subject || UNINFORMATIVE_MODIFIER_PATTERN.test(term)) continue;
      const subentries = subentriesByHeading.get(heading) ?? [];
      if (subentries.length < MAX_SUBENTRIES) subentriesByHeading.set(heading, [...subentries, { subject, term }]);
      break;
    }
  }
  for (const [heading, subentries] of subentriesByHeading)
    if (subentries.length < 2) subentriesByHeading.delete(heading);
  return subentriesByHeading;
}

/** Returns the splits of a phrase into heading and remainder, most likely first. Names are not split. */
function splitPhrase(phrase: string): [heading: string, rest: string][] {
  const [, head, preposition, complement] = /^(.+?) (of(?: the)?) (.+)$/.exec(phrase) ?? [];
  if (head) {
    if (/^\p{Lu}/u.test(head)) return [];
    return [
      [complement, `${head} of`],
      [head, `${preposition} ${complement}`],
    ];
  }
  if (/ (?:and|or) |\p{Lu}\S*$/u.test(phrase)) return [];
  const words = phrase.split(' ');
  return words.slice(1).map((_, i) => [words.slice(i + 1).join(' '), words.slice(0, i + 1).join(' ')]);
}
