import { addMention, getFrequency, type Subject } from './subjects.ts';

/** Whether a name often occurs in non-personal contexts, such as "in London". */
export function isLikelyLocation(subject: Subject): boolean {
  return subject.nonPersonalCount > getFrequency(subject) / 5;
}

/**
 * Assigns each mention of a bare surname to one of `persons`. If none is named within `maxDistance` units, it selects
 * the most frequent, unless the surname is likely a location ("London" and Jack London).
 */
export function assignSurnameMentions(surnameSubject: Subject, persons: readonly Subject[], maxDistance: number): void {
  const isLocation = isLikelyLocation(surnameSubject);
  const mostFrequent = persons[findMaxIndex(persons.map(getFrequency))];
  const getFirstUnit = ({ mentions }: Subject): number =>
    [...mentions.keys()].reduce((a, b) => Math.min(a, b), Infinity);
  // A person named once, after the surname's first use, may be someone else: John Newton and Newton.
  const isProminent =
    !isLocation && (getFrequency(mostFrequent) > 1 || getFirstUnit(mostFrequent) <= getFirstUnit(surnameSubject));
  const assignments = Array.from(surnameSubject.mentions, ([unit, mention]) => {
    const namedInUnit = persons.filter(({ mentions }) => mentions.has(unit));
    const fullNameCount = namedInUnit.reduce((sum, { mentions }) => sum + (mentions.get(unit)?.count ?? 0), 0);
    if (fullNameCount >= mention.count) return { unit, mention, owners: namedInUnit };
    const owner =
      resolveReferent(unit, persons, isLocation ? 1 : maxDistance) ?? (isProminent ? mostFrequent : undefined);
    return { unit, mention, owners: owner ? [...new Set([owner, ...namedInUnit])] : [] };
  });
  for (const { unit, mention, owners } of assignments) {
    // The book model weights people by surname, so every person named in the unit receives that weight.
    for (const owner of owners) {
      owner.weights.push(mention.salience / mention.count);
      owner.fullPhraseCount += Math.min(1, surnameSubject.fullPhraseCount);
    }
    if (!owners.length) continue;
    addMention(owners[0], unit, mention);
    owners[0].proseCount += Math.min(1, surnameSubject.proseCount);
    surnameSubject.mentions.delete(unit);
  }
}

/**
 * Returns the person named most often near `unit`. Rarely named people need closer mentions (Anna and Sigmund Freud).
 */
function resolveReferent(unit: number, persons: readonly Subject[], maxDistance: number): Subject | undefined {
  const isMinor = (person: Subject, others: readonly Subject[]): boolean =>
    others.some(({ mentions }) => mentions.size >= 3 * person.mentions.size);
  const nearby = persons.filter((person) =>
    scoreProximity(person, unit, isMinor(person, persons) ? maxDistance / 4 : maxDistance),
  );
  const candidates = nearby.filter((person) => !isMinor(person, nearby));
  return candidates[findMaxIndex(candidates.map((person) => scoreProximity(person, unit, maxDistance)))];
}

/** Sums a person's mentions within `maxDistance` units of `unit`, discounted by distance. */
function scoreProximity({ mentions }: Subject, unit: number, maxDistance: number): number {
  let sum = 0;
  for (const [other, { count }] of mentions) {
    const distance = Math.abs(other - unit);
    if (distance <= maxDistance) sum += count / (1 + distance) ** 1.5;
  }
  return sum;
}

function findMaxIndex(values: readonly number[]): number {
  return values.reduce((best, value, i) => (value > values[best] ? i : best), 0);
}
