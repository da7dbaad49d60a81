/** Writes until it is killed. Each output line has the number of acknowledged steps and the phase that starts next. */
import { writeSync } from 'node:fs';
import { importBuiltLibrary } from '../build-output.ts';
import { generateStep } from './steps.ts';

const [directory, seed, firstStepIndex] = process.argv.slice(2);
const { openIndex } = await importBuiltLibrary();
let acknowledgedCount = Number(firstStepIndex);
const reportPhase = (phase: string): number => writeSync(1, `${acknowledgedCount} ${phase}\n`);

reportPhase('opening');
const index = await openIndex(directory, { threads: 2 });
for (;;) {
  const step = generateStep(seed, acknowledgedCount);
  reportPhase(step.operation);
  if (step.operation === 'adding') await index.add(step.documents);
  else if (step.operation === 'deleting') await index.delete(step.ids);
  else await index.compact();
  acknowledgedCount++;
  reportPhase('merging');
  // An empty write waits for the merges that the previous write triggered.
  await index.delete([]);
}
