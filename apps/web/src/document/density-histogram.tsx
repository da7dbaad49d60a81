import type { Span, TermStructure } from '@termwise/engine';
import type { JSX } from 'preact';

const BIN_COUNT = 72;

interface Props {
  structure: TermStructure;
  visibleSpan: Span;
  getOffsetHref(offset: number): string;
}

/** A histogram of term density over the text. Each bar links to its offset; keyboard users have the pager instead. */
export function DensityHistogram({ structure: { text, sentences }, visibleSpan, getOffsetHref }: Props): JSX.Element {
  const binWidth = text.length / BIN_COUNT;
  const densitySums = new Array<number>(BIN_COUNT).fill(0);
  for (const { start, end, density } of sentences) {
    for (let bin = Math.floor(start / binWidth); bin < Math.min(BIN_COUNT, end / binWidth); bin++) {
      densitySums[bin] += density * (Math.min(end, (bin + 1) * binWidth) - Math.max(start, bin * binWidth));
    }
  }
  const maxSum = Math.max(...densitySums) || 1;
  return (
    <figure class="density" aria-hidden="true">
      <svg viewBox={`0 0 ${BIN_COUNT} 1`} preserveAspectRatio="none" aria-hidden="true">
        {densitySums.map((sum, bin) => {
          const start = Math.floor(bin * binWidth);
          const height = Math.max(0.04, sum / maxSum);
          const isInView = start + binWidth > visibleSpan[0] && start < visibleSpan[1];
          return (
            <a
              key={start}
              href={getOffsetHref(start)}
              data-cause="jump"
              tabindex={-1}
              class={isInView ? 'in-view' : undefined}
            >
              <rect x={bin} width={1} height={1} fill="transparent" />
              <rect x={bin + 0.12} y={1 - height} width={0.76} height={height} />
            </a>
          );
        })}
      </svg>
      <figcaption class="hint">Density of index terms from start to end. Click a bar to scroll to it.</figcaption>
    </figure>
  );
}
