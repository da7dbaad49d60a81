import { expect, it, onTestFinished, vi } from 'vitest';
import { splitIntoBatches } from './batching.ts';

async function collectBatches(items, limits, onItem = () => {}) {
  async function* generateItems() {
    for (const item of items) {
      onItem();
      yield item;
    }
  }
  const batches = [];
  for await (const batch of splitIntoBatches(generateItems(), (item) => item.length, limits)) batches.push(batch);
  return batches;
}

it('ends a batch at maxSize or maxItemCount, and yields no empty batch', async () => {
  expect(await collectBatches(['ab', 'c', 'defg', 'h'], { maxSize: 3 })).toEqual([['ab', 'c'], ['defg'], ['h']]);
  expect(await collectBatches(['a', 'b', 'c'], { maxSize: 9, maxItemCount: 2 })).toEqual([['a', 'b'], ['c']]);
  expect(await collectBatches([], { maxSize: 3 })).toEqual([]);
});

it('ends a batch after 30 seconds by default', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const batches = await collectBatches(['a', 'b', 'c'], { maxSize: 9 }, () => vi.advanceTimersByTime(20_000));
  expect(batches).toEqual([['a', 'b'], ['c']]);
});
