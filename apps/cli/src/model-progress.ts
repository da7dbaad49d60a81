import type { ModelProgress } from '@termwise/engine';
import { formatBytes } from './number-format.ts';

export interface ProgressLine {
  fraction: number;
  detail: string;
}

function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** @param inputFraction The fraction of the input that has been read, to which the counts of `progress` refer. */
export function describeModelProgress(progress: ModelProgress, inputFraction: number): ProgressLine {
  if (progress.stage === 'download') {
    const { model, receivedBytes, totalBytes } = progress;
    return { fraction: receivedBytes / (totalBytes || Infinity), detail: `${formatBytes(receivedBytes)} of ${model}` };
  }
  const { embeddedCount, elapsedSeconds, remainingSeconds } = progress;
  const totalSeconds = (elapsedSeconds + remainingSeconds) / inputFraction;
  return {
    fraction: elapsedSeconds / totalSeconds,
    detail: `${embeddedCount.toLocaleString('en')} embedded, ${formatDuration(totalSeconds - elapsedSeconds)} left`,
  };
}
