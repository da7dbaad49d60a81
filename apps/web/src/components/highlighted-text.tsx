import type { Span } from '@termwise/engine';
import type { ComponentChildren, JSX } from 'preact';

export function HighlightedText({ text, spans = [] }: { text: string; spans?: Span[] }): JSX.Element {
  const nodes: ComponentChildren[] = [];
  let offset = 0;
  for (const [start, end] of mergeAdjacentSpans(text, spans)) {
    nodes.push(text.slice(offset, start), <mark>{text.slice(start, end)}</mark>);
    offset = end;
  }
  return <>{[...nodes, text.slice(offset)]}</>;
}

/** Merges spans that only whitespace separates, so that a phrase gets one `<mark>`. */
function mergeAdjacentSpans(text: string, spans: Span[]): Span[] {
  const mergedSpans: Span[] = [];
  for (const [start, end] of spans) {
    const previous = mergedSpans.at(-1);
    if (previous && !text.slice(previous[1], start).trim()) previous[1] = end;
    else mergedSpans.push([start, end]);
  }
  return mergedSpans;
}
