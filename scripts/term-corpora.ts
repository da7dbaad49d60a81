import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TermDocument } from '@termwise/training';

/** The training books and their weights, which are lower for atypical indexes. book-sociology is a test set. */
export const TRAINING_BOOKS = {
  'book-anthropology': 0.16,
  'book-astronomy': 0.16,
  'book-data-structures': 0.06,
  'book-grammatical-theory': 0.09,
  'book-park-burgess': 0.05,
  'book-philosophy': 0.16,
  'book-psychology': 0.16,
  'book-us-history': 0.16,
};

/** Reads `splits` of the corpus `name` from the data directory's terms/. */
export function readCorpus(dataDirectory: string, name: string, ...splits: string[]): TermDocument[] {
  return splits.flatMap((split) =>
    readFileSync(join(dataDirectory, 'terms', name, `${split}.jsonl`), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
}
