import type { Span, TermStructure } from '@termwise/engine';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Pager } from '../components/pager.tsx';
import { useEntryState } from '../state/navigation.ts';
import { findChunkIndex, splitIntoChunks } from './chunks.ts';
import { DensityHistogram } from './density-histogram.tsx';
import { MatchNavigator } from './match-navigator.tsx';
import { Prose } from './prose.tsx';
import { Summary } from './summary.tsx';

/** A text of at most this many characters is rendered above its summary, without a density histogram. */
const MAX_SHORT_TEXT_LENGTH = 3_000;

interface Props {
  text: string;
  /** The structure of the part of `text` from `start` on. Until it has loaded, the text has no shading. */
  analysis?: { structure: TermStructure; start: number };
  headings?: Span[];
  /** The matches of the reader's query. */
  marks?: Span[];
  /** The character offset to scroll to. */
  offset?: number;
  sourceId?: string;
  getOffsetHref(offset: number): string;
}

/** Renders the summary of a text, and its index-term structure one chunk at a time. */
export function AnnotatedText({
  text,
  analysis,
  headings = [],
  marks = [],
  offset,
  sourceId,
  getOffsetHref,
}: Props): JSX.Element {
  const [isHeatMapEnabled, setIsHeatMapEnabled] = useEntryState('heat map', true);
  const chunks = useMemo(() => splitIntoChunks(text), [text]);
  const chunkIndex = findChunkIndex(chunks, offset ?? 0);
  const [chunkStart, chunkEnd] = chunks[chunkIndex];
  const isLongText = text.length > MAX_SHORT_TEXT_LENGTH;
  const { structure, start: shift = 0 } = analysis ?? {};
  const termSpans =
    structure?.spans.map((span) => ({ ...span, start: shift + span.start, end: shift + span.end })) ?? [];
  const getAnalyzedHref = (analyzedOffset: number): string => getOffsetHref(shift + analyzedOffset);
  if (!text.trim()) return <p class="document-body hint">It has no text besides its title and fields.</p>;
  return (
    <div class="document-body">
      {structure && isLongText && <Summary structure={structure} getOffsetHref={getAnalyzedHref} />}
      <section class={isHeatMapEnabled ? 'text heat-map-enabled' : 'text'}>
        <div class="text-header">
          <h2 class="label">{chunks.length > 1 ? `Text, part ${chunkIndex + 1} of ${chunks.length}` : 'Text'}</h2>
          <span class="heat-legend" aria-hidden="true">
            Term weight: low <i class="heat-1" />
            <i class="heat-2" />
            <i class="heat-3" />
            <i class="heat-4" /> high
          </span>
          <label>
            <input type="checkbox" checked={isHeatMapEnabled} onChange={() => setIsHeatMapEnabled(!isHeatMapEnabled)} />{' '}
            Heat map
          </label>
        </div>
        {structure && isLongText && (
          <DensityHistogram
            structure={structure}
            visibleSpan={[chunkStart - shift, chunkEnd - shift]}
            getOffsetHref={getAnalyzedHref}
          />
        )}
        <MatchNavigator marks={marks} offset={offset} getOffsetHref={getOffsetHref} />
        <Prose
          text={text}
          chunk={chunks[chunkIndex]}
          headings={headings}
          termSpans={termSpans}
          marks={marks}
          offset={offset}
          sourceId={sourceId}
        />
        <Pager
          label="Parts of the text"
          page={chunkIndex + 1}
          pageCount={chunks.length}
          cause="jump"
          getPageHref={(pageNumber) => getOffsetHref(chunks[pageNumber - 1][0])}
        />
      </section>
      {structure && !isLongText && <Summary structure={structure} />}
    </div>
  );
}
