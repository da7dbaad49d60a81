import type { OpenOptions, SearchIndex } from '@termwise/client';
import { openIndex } from '@termwise/engine';
import { InvalidArgumentError, Option } from 'commander';
import { findDefaultIndex } from './index-location.ts';
import { drawDownloadProgress } from './progress-bar.ts';

export function createIndexOption(): Option {
  return new Option(
    '-i, --index <directory|url>',
    'the index: a directory, or the URL of an OpenSearch index or a Termwise server',
  ).default(findDefaultIndex(), 'the nearest .termwise, here or in a parent directory');
}

export function createJsonOption(): Option {
  return new Option('--json', 'print JSON');
}

export function parseNonNegativeInteger(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('Expected a non-negative integer, such as 10.');
  return Number(value);
}

export function parsePositiveInteger(value: string): number {
  if (!/^0*[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Expected a positive integer, such as 10.');
  return Number(value);
}

export function parseDecimal(value: string): number {
  if (!value.trim() || !Number.isFinite(Number(value)))
    throw new InvalidArgumentError('Expected a number, such as 0.75.');
  return Number(value);
}

/** Formats the examples at the end of a command's `--help`. */
export function formatExamples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

/** Opens an index, runs `operation` and closes the index. The index must exist unless `options.create` is true. */
export async function withIndex<T>(
  location: string,
  operation: (index: SearchIndex) => Promise<T>,
  options: OpenOptions = {},
): Promise<T> {
  const index = await openIndex(location, { create: false, onModelProgress: drawDownloadProgress, ...options });
  try {
    return await operation(index);
  } finally {
    await index.close();
  }
}
