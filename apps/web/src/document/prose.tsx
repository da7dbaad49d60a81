import type { Span, TermSpan } from '@termwise/engine';
import type { ComponentChildren, JSX } from 'preact';
import { getTermHref } from '../hrefs.ts';
import { splitIntoBlocks } from './blocks.ts';

/** All offsets are in `text`. */
interface Props {
  text: string;
  chunk: Span;
  headings: Span[];
  termSpans: TermSpan[];
  /** The matches of the reader's query. */
  marks: Span[];
  /** The offset to scroll to. */
  offset?: number;
  sourceId?: string;
}

const BLOCK_TAGS = { heading: 'h3', paragraph: 'p', preformatted: 'pre' } as const;

/** Renders one chunk of a text, with the query's matches marked and index terms shaded by weight (Lahtinen 2000, 7.3). */
export function Prose({ text, chunk, headings, termSpans, marks, offset, sourceId }: Props): JSX.Element {
  const blocks = splitIntoBlocks(text, chunk, headings);
  const targetBlock = offset === undefined ? undefined : blocks.find(({ span }) => span[1] > offset);
  const chunkMarks = marks.filter(([start, end]) => end > chunk[0] && start < chunk[1]);
  const chunkTerms = termSpans.filter(({ start }) => start >= chunk[0] && start < chunk[1]);

  const renderMarks = (from: number, to: number): ComponentChildren[] => {
    const nodes: ComponentChildren[] = [];
    let position = from;
    for (const [start, end] of chunkMarks.filter((mark) => mark[1] > from && mark[0] < to)) {
      const markStart = Math.max(start, from);
      nodes.push(text.slice(position, markStart));
      position = Math.min(end, to);
      nodes.push(<mark class={start === offset ? 'scroll-target' : undefined}>{text.slice(markStart, position)}</mark>);
    }
    return [...nodes, text.slice(position, to)];
  };

  const renderTerms = ([from, to]: Span): ComponentChildren[] => {
    const nodes: ComponentChildren[] = [];
    let position = from;
    for (const { start, end, term, weight, topic } of chunkTerms.filter(
      (span) => span.start >= from && span.end <= to,
    )) {
      // Weights are skewed toward 0; the square root distributes them more evenly over the four levels.
      const heatLevel = Math.max(1, Math.ceil(Math.sqrt(weight) * 4));
      nodes.push(
        ...renderMarks(position, start),
        // Excluded from the tab order: there can be hundreds, and the topic lists have the same links.
        <a
          href={getTermHref({ term, sourceId })}
          tabIndex={-1}
          class={`heat-${heatLevel}`}
          title={`${term}: ${topic}, ${weight.toFixed(2)}`}
        >
          {renderMarks(start, end)}
        </a>,
      );
      position = end;
    }
    return [...nodes, ...renderMarks(position, to)];
  };

  return (
    <div class="prose">
      {blocks.map((block) => {
        const Tag = BLOCK_TAGS[block.type];
        return (
          // A preformatted block scrolls horizontally, which needs keyboard focus.
          <Tag
            key={block.span[0]}
            dir="auto"
            tabIndex={Tag === 'pre' ? 0 : undefined}
            class={block === targetBlock ? 'scroll-target' : undefined}
          >
            {renderTerms(block.span)}
          </Tag>
        );
      })}
    </div>
  );
}
