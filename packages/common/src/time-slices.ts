import { setImmediate } from 'node:timers/promises';

/** The longest time that a write blocks the event loop before it yields to searches. */
const TIME_SLICE_MS = 3;

/**
 * Runs `steps` to their end, yielding to the event loop between time slices.
 * @param afterStep Its promise, if any, is awaited before the next step.
 */
export async function runInTimeSlices<Step, Result>(
  steps: Iterator<Step, Result>,
  afterStep?: (step: Step) => Promise<void> | undefined,
): Promise<Result> {
  let sliceEnd = performance.now() + TIME_SLICE_MS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    const pause = afterStep?.(step.value) ?? (performance.now() > sliceEnd ? setImmediate() : undefined);
    if (!pause) continue;
    await pause;
    sliceEnd = performance.now() + TIME_SLICE_MS;
  }
}
