import { markSuperscript, separateSuperscripts } from '../text-builder.ts';
import { countRightToLeftLetters, sortRunsLogically } from './bidi.ts';

/** A line of text, in points. `top` is the baseline's distance from the page top; `size` is the main font size. */
export interface TextLine {
  text: string;
  left: number;
  right: number;
  top: number;
  size: number;
  /** Set on the lines of a heading that the outline lists. They share one object. */
  outlineEntry?: { level: number };
}

export interface Page {
  height: number;
  lines: TextLine[];
  /** Comments, and the form values that are beside no line. */
  annotations: string[];
  isDamaged: boolean;
}

/** Joins text runs, in reading order, into lines. */
export function toLines(runs: TextLine[]): TextLine[] {
  const groups: TextLine[][] = [];
  let previousRun: TextLine | undefined;
  for (const run of runs) {
    const isBlank = !run.text.trim();
    const isSameLine =
      previousRun && (isBlank || Math.abs(run.top - previousRun.top) < 0.6 * Math.max(run.size, previousRun.size));
    if (isSameLine) groups[groups.length - 1].push(run);
    else if (!isBlank) groups.push([run]);
    if (!isBlank) previousRun = run;
  }
  return groups.map((group) => {
    const visibleRuns = group.filter(({ text }) => text.trim());
    const { top, size } = visibleRuns.reduce((a, b) => (b.text.length > a.text.length ? b : a));
    const isBidirectional = visibleRuns.some(({ text }) => countRightToLeftLetters(text) > 0);
    const orderedRuns = isBidirectional ? sortRunsLogically(visibleRuns) : group;
    // The blank runs of a reordered line are dropped, so narrower gaps must count as spaces.
    const minSpaceWidth = isBidirectional ? 0.12 : 0.25;
    const parts = orderedRuns.map((run, i) => {
      const previous = orderedRuns[i - 1] ?? run;
      const gap = Math.max(run.left - previous.right, previous.left - run.right);
      const baselineShift = top - run.top;
      const isSuperscript = baselineShift > 0.2 * size && (run.size < size || /^\d+$/.test(run.text));
      return (gap > minSpaceWidth * run.size ? ' ' : '') + (isSuperscript ? markSuperscript(run.text) : run.text);
    });
    return {
      text: normalizeText(separateSuperscripts(parts.join(''))),
      left: visibleRuns[0].left,
      right: visibleRuns[visibleRuns.length - 1].right,
      top,
      size,
    };
  });
}

/** TeX emits an accent as a separate character before its letter. */
const COMBINING_ACCENTS = new Map(
  [...'´¨ˆ˜ˇ¸˚˘˝'].map((accent, i) => [accent, '\u0301\u0308\u0302\u0303\u030c\u0327\u030a\u0306\u030b'[i]]),
);

/** Ligatures, positional forms of Arabic letters, and the radicals that some fonts substitute for Han characters. */
const PRESENTATION_FORMS = /[\u2f00-\u2fd5\ufb00-\ufdcf\ufdf0-\ufdfb\ufe70-\ufefc]+/g;

function normalizeText(text: string): string {
  return text
    .replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC'))
    .replace(/([´¨ˆ˜ˇ¸˚˘˝])([a-zı])/gi, (pair, accent, letter) => {
      const composed = `${letter === 'ı' ? 'i' : letter}${COMBINING_ACCENTS.get(accent)}`.normalize();
      // "´s" is usually a mistyped apostrophe.
      return composed.length === 1 && pair !== '´s' ? composed : pair;
    })
    .replace(/(?: ?\.){5,}/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Returns the value with the highest total weight. */
export function getWeightedMode(weighted: [value: number, weight: number][]): number | undefined {
  const totals = new Map<number, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Returns the font size of the body text. */
export function getBodyFontSize(pages: Page[]): number {
  const lines = pages.flatMap((page) => page.lines);
  return getWeightedMode(lines.map(({ size, text }) => [Math.round(size * 2) / 2, text.length])) ?? 0;
}
