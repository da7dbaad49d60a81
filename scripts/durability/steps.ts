import type { Document } from 'termwise';
import { SeededRandom } from './collection.ts';

export type Step =
  | { operation: 'adding'; documents: Document[] }
  | { operation: 'deleting'; ids: string[] }
  | { operation: 'compacting' };

const ID_COUNT = 600;

/** Returns step `stepIndex` of the write sequence for `seed`. The writer and the checker compute it independently. */
export function generateStep(seed: string, stepIndex: number): Step {
  const random = new SeededRandom(`${seed} ${stepIndex}`);
  const generateIds = (count: number): string[] => Array.from({ length: count }, () => `d${random.nextInt(ID_COUNT)}`);
  const sample = random.nextInt(60);
  if (sample < 10) return { operation: 'compacting' };
  if (sample < 26) return { operation: 'deleting', ids: generateIds(1 + random.nextInt(60)) };
  // Padding makes a step large enough for all threads or for one worker, at little cost. Others use the calling thread.
  const [count, paddingLength] =
    sample === 26 ? [150, 15_000] : sample < 30 ? [60, 1_000] : [1 + random.nextInt(40), 0];
  const documents = generateIds(count).map((id, i) => ({
    ...(i === 10 ? random.generateLongDocument(id) : random.generateDocument(id)),
    $padding: 'x'.repeat(paddingLength),
  }));
  return { operation: 'adding', documents };
}

export function applyStep(documents: Map<string, Document>, step: Step): void {
  if (step.operation === 'adding') for (const document of step.documents) documents.set(document.id, document);
  if (step.operation === 'deleting') for (const id of step.ids) documents.delete(id);
}
