import { afterEach, expect, test, vi } from 'vitest';
import { SharedStore } from './shared-store.ts';

afterEach(() => vi.restoreAllMocks());

test('a write succeeds, with a warning, when the merge after it fails', async () => {
  const emitWarning = vi.spyOn(process, 'emitWarning').mockReturnValue();
  const sharedStore = new SharedStore({
    runMaintenance: () => Promise.reject(new Error('The disk is full.')),
    close() {},
  });
  expect(await sharedStore.enqueueWrite(async () => 'saved')).toBe('saved');
  await sharedStore.close();
  expect(emitWarning).toHaveBeenCalledWith(expect.stringMatching(/merge failed.*disk is full/), 'Termwise');
});

test('a long write queue merges every 16 writes, and close waits for the last merge', async () => {
  const events = [];
  const mergeSegments = () => new Promise(setImmediate).then(() => events.push('merge'));
  const sharedStore = new SharedStore({ runMaintenance: mergeSegments, close: () => events.push('close') });
  for (let i = 0; i < 20; i++) sharedStore.enqueueWrite(async () => events.push('write'));
  await sharedStore.close();
  expect(events).toEqual([...Array(16).fill('write'), 'merge', ...Array(4).fill('write'), 'merge', 'close']);
});
