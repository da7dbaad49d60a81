import type { ModelProgress, Progress } from '@termwise/engine';
import { describeModelProgress, type ProgressLine } from './model-progress.ts';
import { formatBytes, formatCount } from './number-format.ts';

const BAR_WIDTH = 24;

/** A progress line on standard error, redrawn every 100 ms. Prints nothing unless that is a terminal. */
export class ProgressBar {
  private progress?: Progress;
  /** Replaces `progress` on the line, because a model takes far longer than reading does. */
  private modelProgress?: ModelProgress;
  private readonly timer = process.stderr.isTTY ? setInterval(() => this.render(), 100).unref() : undefined;

  update(progress: Progress): void {
    this.progress = progress;
  }

  updateModel(progress: ModelProgress): void {
    const isComplete =
      progress.stage === 'download'
        ? progress.receivedBytes >= progress.totalBytes
        : progress.embeddedCount >= progress.totalCount;
    this.modelProgress = isComplete ? undefined : progress;
  }

  /** Erases the line so that a message can be printed. The next redraw restores it. */
  clear(): void {
    if (this.timer) process.stderr.write('\r\x1b[K');
  }

  stop(): void {
    this.clear();
    clearInterval(this.timer);
  }

  private render(): void {
    const { progress, modelProgress } = this;
    const inputFraction =
      progress?.bytes && progress.totalBytes ? Math.min(1, progress.bytes / progress.totalBytes) : 1;
    if (modelProgress) drawLine(formatBar(describeModelProgress(modelProgress, inputFraction)));
    else drawLine(progress ? formatProgress(progress) : 'Looking through the files...');
  }
}

/** Shows the download of a model on a terminal, for a command that has no progress bar of its own. */
export function drawDownloadProgress(progress: ModelProgress): void {
  if (!process.stderr.isTTY || progress.stage !== 'download') return;
  drawLine(progress.receivedBytes < progress.totalBytes ? formatBar(describeModelProgress(progress, 1)) : '');
}

function drawLine(line: string): void {
  process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
}

function formatProgress({ file, documents, bytes, totalBytes }: Progress): string {
  // Only single-column characters are printed, so that the line cannot wrap.
  const name = file.slice(-30).replace(/[^ -~\u00a1-\u052f]/g, '?');
  const detail = `${formatCount(documents, 'document')}  ${file.length > 30 ? '…' : ''}${name}`;
  if (!totalBytes) return `${formatBytes(bytes)}  ${detail}`;
  return formatBar({ fraction: bytes / totalBytes, detail });
}

function formatBar({ fraction: exactFraction, detail }: ProgressLine): string {
  const fraction = Math.min(0.99, exactFraction);
  const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  return `${bar} ${String(Math.floor(fraction * 100)).padStart(2)}%  ${detail}`;
}
