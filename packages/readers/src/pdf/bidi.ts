interface PositionedRun {
  text: string;
  left: number;
  right: number;
}

const RIGHT_TO_LEFT_LETTERS = /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/gu;

export function countRightToLeftLetters(text: string): number {
  return text.match(RIGHT_TO_LEFT_LETTERS)?.length ?? 0;
}

/**
 * Puts the runs of a line with Arabic or Hebrew text in logical order. PDF.js reorders the characters within a run, but
 * returns the runs in painting order, and many producers paint each glyph separately from left to right.
 */
export function sortRunsLogically<T extends PositionedRun>(runs: T[]): T[] {
  const text = runs.map((run) => run.text).join('');
  const isRightToLeft = countRightToLeftLetters(text) * 2 >= (text.match(/\p{L}/gu)?.length ?? 0);
  const sortedRuns = runs.toSorted((a, b) => (a.left + a.right - b.left - b.right) * (isRightToLeft ? -1 : 1));
  // Each sequence of runs in the opposite direction is reversed, with the neutral runs inside it.
  const logicalRuns: T[] = [];
  let oppositeRuns: T[] = [];
  let neutralRuns: T[] = [];
  for (const run of sortedRuns) {
    const hasRightToLeft = countRightToLeftLetters(run.text) > 0;
    if (!/[\p{L}\p{N}]/u.test(run.text)) neutralRuns.push(run);
    else if (hasRightToLeft !== isRightToLeft && oppositeRuns.length > 0)
      oppositeRuns.push(...neutralRuns.splice(0), run);
    else {
      logicalRuns.push(...oppositeRuns.reverse(), ...neutralRuns);
      [oppositeRuns, neutralRuns] = [[], []];
      (hasRightToLeft === isRightToLeft ? logicalRuns : oppositeRuns).push(run);
    }
  }
  return [...logicalRuns, ...oppositeRuns.reverse(), ...neutralRuns];
}
