import { getFrequency, type Subject } from './subjects.ts';
import { getIdentityKey } from './surface-forms.ts';

const MAX_RELATED_SUBJECTS = 3;
/** Two subjects that share a word are related if their distributions over the units have this cosine. */
const MIN_SIMILARITY = 0.6;
/** Frequent subjects are sometimes coordinated by chance. */
const MIN_COORDINATION_RATIO = 0.06;
const MIN_SHARED_UNITS = 2;
/** A word in more headings than this does not show that two of them are related. */
const MAX_HEADINGS_PER_WORD = 30;

/**
 * Returns the targets of each selected subject's "see also" references, most related first: its linked concepts in a
 * controlled vocabulary, the subjects that the text coordinates with it ("precision and recall"), and those that share
 * a word with it and either are narrower or are discussed in the same units.
 * @param subentries The subjects that are already listed under each heading.
 */
export function findRelatedSubjects(
  selected: readonly Subject[],
  subjects: ReadonlyMap<string, Subject>,
  subentries: ReadonlyMap<Subject, readonly { subject: Subject }[]>,
): Map<Subject, Subject[]> {
  const topics = selected.filter(({ isPerson }) => !isPerson);
  const scores = new Map(topics.map((subject) => [subject, new Map<Subject, number>()]));
  const addRelation = (from: Subject | undefined, to: Subject | undefined, score: number): void => {
    const targets = from && scores.get(from);
    if (!targets || !to || to === from || !scores.has(to)) return;
    const isListed = subentries.get(from)?.some(({ subject }) => subject === to);
    if (!isListed) targets.set(to, (targets.get(to) ?? 0) + score);
  };

  const byConcept = new Map(topics.map((subject) => [subject.concept, subject]));
  for (const subject of topics)
    for (const concept of subject.concept?.linkedConcepts ?? []) addRelation(subject, byConcept.get(concept), 10);

  for (const coordination of subjects.values()) {
    const conjuncts = coordination.term.split(' and ');
    if (conjuncts.length !== 2) continue;
    const [a, b] = conjuncts.map((conjunct) => subjects.get(getIdentityKey(conjunct)));
    if (!a || !b || !coordination.fullPhraseCount) continue;
    if (getFrequency(coordination) < 2 && computeSimilarity(a, b) < MIN_SIMILARITY) continue;
    if (getFrequency(coordination) < MIN_COORDINATION_RATIO * Math.sqrt(getFrequency(a) * getFrequency(b))) continue;
    addRelation(a, b, getFrequency(coordination));
    addRelation(b, a, getFrequency(coordination));
  }

  for (const group of groupByStem(topics)) {
    for (const subject of group) {
      for (const other of group) {
        // The narrower term sorts elsewhere, where a reader of the broader one would not look.
        const isNarrower = other.term.endsWith(` ${subject.term}`);
        const sortsNearby = other.key.split(' ')[0] === subject.key.split(' ')[0];
        if (isNarrower) addRelation(subject, other, 0.5 + computeSimilarity(subject, other));
        else if (
          !sortsNearby &&
          !subject.term.endsWith(` ${other.term}`) &&
          computeSimilarity(subject, other) >= MIN_SIMILARITY
        )
          addRelation(subject, other, MIN_SIMILARITY);
      }
    }
  }

  const selectTargets = (targets: Map<Subject, number>): Subject[] =>
    [...targets.keys()].sort((a, b) => (targets.get(b) ?? 0) - (targets.get(a) ?? 0)).slice(0, MAX_RELATED_SUBJECTS);
  return new Map(Array.from(scores, ([subject, targets]) => [subject, selectTargets(targets)]));
}

/** Groups the common nouns by their head's stem. */
function groupByStem(topics: readonly Subject[]): Subject[][] {
  const groups = new Map<string, Subject[]>();
  for (const subject of topics) {
    if (subject.concept || /\p{Lu}[^ ]*$/u.test(subject.term)) continue;
    const stem = subject.key.slice(subject.key.lastIndexOf(' ') + 1);
    if (!groups.get(stem)?.push(subject)) groups.set(stem, [subject]);
  }
  return [...groups.values()].filter(({ length }) => length <= MAX_HEADINGS_PER_WORD);
}

/** The cosine of the subjects' frequencies by unit, or 0 if they share too few units. */
function computeSimilarity(a: Subject, b: Subject): number {
  const getNorm = ({ mentions }: Subject): number =>
    Math.sqrt([...mentions.values()].reduce((sum, { count }) => sum + count ** 2, 0));
  const products = Array.from(a.mentions, ([unit, { count }]) => count * (b.mentions.get(unit)?.count ?? 0)).filter(
    Boolean,
  );
  if (products.length < MIN_SHARED_UNITS) return 0;
  return products.reduce((sum, product) => sum + product) / getNorm(a) / getNorm(b);
}
