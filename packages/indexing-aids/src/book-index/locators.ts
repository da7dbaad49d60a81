import type { Locator } from './entries.ts';
import type { Mention, Subject } from './subjects.ts';
import type { Unit } from './units.ts';

/** The maximum number of locators per entry. The lowest-scoring units are dropped first. */
const MAX_LOCATORS = 7;
/** A unit is a passing mention if its score is below this fraction of the highest. */
const MIN_RELATIVE_SCORE = 0.08;

/** Returns the units that discuss a subject, with adjacent units merged into ranges. */
export function buildLocators({ mentions, isPinned }: Subject, units: readonly Unit[]): Locator[] {
  const ranked = Array.from(mentions, ([unit, mention]) => ({ unit, score: scoreMention(mention) })).sort(
    (a, b) => b.score - a.score || a.unit - b.unit,
  );
  const continuesPreviousUnit = (unit: number): boolean =>
    units[unit].chapter === units[unit - 1]?.chapter || (!units[unit].title && !units[unit].label.includes(':'));
  const selected = new Set<number>();
  let rangeCount = 0;
  for (const { unit, score } of ranked) {
    if (ranked.length > MAX_LOCATORS / 2 && !isPinned && score < ranked[0].score * MIN_RELATIVE_SCORE) break;
    const adjacentCount =
      Number(selected.has(unit - 1) && continuesPreviousUnit(unit)) +
      Number(selected.has(unit + 1) && continuesPreviousUnit(unit + 1));
    if (rangeCount === MAX_LOCATORS && adjacentCount === 0) break;
    selected.add(unit);
    rangeCount += 1 - adjacentCount;
  }

  const locators: Locator[] = [];
  for (const unit of [...selected].sort((a, b) => a - b)) {
    if (selected.has(unit - 1) && continuesPreviousUnit(unit)) locators[locators.length - 1].to = units[unit].label;
    else locators.push({ from: units[unit].label });
    const isMainDiscussion = rangeCount > 2 && unit === ranked[0].unit && ranked[0].score > ranked[1].score;
    if (isMainDiscussion) locators[locators.length - 1].main = true;
  }
  return locators;
}

function scoreMention({ count, salience, inHeading }: Mention): number {
  return (salience / Math.sqrt(count)) * (inHeading ? 3 : 1);
}
