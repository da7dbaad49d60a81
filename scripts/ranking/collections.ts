/** Loads and scores a test collection, for the scripts that check an index against another. */
import { evaluate, type Run } from '@termwise/eval';
import { type Collection, loadCollection } from '../../packages/engine/src/evaluation/experiment/collection.ts';

export type { Collection };

/** Loads the subdirectory `name`, as an experiment file does. */
export function loadNamedCollection(directory: string, name: string): Promise<Collection> {
  return loadCollection({ name, directory: name }, directory, true, console.warn);
}

/** Returns the mean nDCG@10. A topic without hits scores 0. */
export function computeMeanNdcg({ judgments }: Collection, run: Run): number {
  return evaluate(judgments, run, { measures: ['nDCG@10'], complete: true }).summary['nDCG@10'];
}
