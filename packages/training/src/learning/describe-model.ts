import type { TermModel } from '@termwise/ingest';
import {
  CANDIDATE_KINDS,
  getPatternWeight,
  type PatternNode,
  type Regression,
  SLOT_OFFSETS,
  Slot,
  TAG_TYPES,
  WEIGHTS_PER_KIND,
} from '@termwise/ingest';

/** A tag combination and its counts in the training corpus. */
export interface PatternRow {
  /** Such as "A-N" or, in a tree, "A-N, function: subject". */
  pattern: string;
  /** marked / seen. */
  weight: number;
  marked: number;
  seen: number;
  examples: string[];
}

/** The effect of one tag on a candidate kind's odds of being a term, in a regression model. */
export interface TagEffect {
  kind: string;
  tag: string;
  /** The odds ratio relative to the median of that tag's values. */
  odds: number;
}

export interface ModelDescription {
  learner: 'regression' | 'tree';
  patterns: PatternRow[];
  /** For a regression: the tags that raise and lower each kind's weight the most. */
  effects: TagEffect[];
}

const EFFECTS_PER_DIRECTION = 6;

/** Returns a model's tag weights in readable form. */
export function describeTermModel({ tagWeights, extras }: TermModel): ModelDescription {
  if (tagWeights.learner === 'tree')
    return { learner: 'tree', patterns: listTreePatterns(tagWeights.root, extras.examples), effects: [] };
  const patterns = extras.patterns
    .filter(({ seen }) => seen)
    .map(({ pattern, ...counts }) => ({ pattern, weight: getPatternWeight(counts), ...counts }));
  return {
    learner: 'regression',
    patterns: patterns.sort((a, b) => b.weight - a.weight),
    effects: findStrongestEffects(tagWeights),
  };
}

function listTreePatterns(root: PatternNode, examples: string[][]): PatternRow[] {
  const rows: PatternRow[] = [];
  const visitNode = (node: PatternNode, path: string[]): void => {
    const { marked, seen, slot = 0, branches = {} } = node;
    rows.push({
      pattern: path.join(', ') || 'any',
      weight: getPatternWeight(node),
      marked,
      seen,
      examples: examples[rows.length],
    });
    for (const [value, branch] of Object.entries(branches))
      visitNode(branch, [...path, formatTag(slot, Number(value))]);
  };
  visitNode(root, []);
  return rows;
}

function findStrongestEffects({ weights }: Regression): TagEffect[] {
  return CANDIDATE_KINDS.flatMap((kind, k) => {
    const slots = [...TAG_TYPES.keys()].slice(Slot.Function, kind.endsWith('phrase') ? undefined : Slot.Inside);
    const effects = slots.flatMap((slot) => {
      const slotWeights = weights.slice(
        k * WEIGHTS_PER_KIND + SLOT_OFFSETS[slot],
        k * WEIGHTS_PER_KIND + SLOT_OFFSETS[slot + 1],
      );
      const median = slotWeights.toSorted((a, b) => a - b)[slotWeights.length >> 1];
      // A weight of 0 is a tag that was never seen.
      return slotWeights.flatMap((weight, value) =>
        weight ? [{ kind, tag: formatTag(slot, value), odds: Math.exp((weight - median) / 100) }] : [],
      );
    });
    effects.sort((a, b) => b.odds - a.odds);
    return effects.filter((_, i) => i < EFFECTS_PER_DIRECTION || i >= effects.length - EFFECTS_PER_DIRECTION);
  });
}

function formatTag(slot: number, value: number): string {
  const { name, values } = TAG_TYPES[slot];
  return slot === Slot.Pattern ? values[value] : `${name}: ${values[value]}`;
}
