import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createTempIndex } from './support/temp-index.ts';

const { index } = await createTempIndex();

// Both files are model-written. The first has one case for each class of defect that users reported against another
// engine, with the URL of the report; the second has more cases of the same classes.
describe.each(['search-cases.jsonl', 'more-search-cases.jsonl'])('%s', (name) => {
  const lines = readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n');

  it.each(lines.map((line) => JSON.parse(line)))('$id: $kind', async ({ docs, query, expectFirst, expectAbsent }) => {
    await index.add(docs);
    const { hits } = await index.search(query);
    await index.delete(docs.map(({ id }) => id));

    expect(hits[0]?.id ?? null).toBe(expectFirst);
    expect(hits.filter(({ id }) => expectAbsent.includes(id))).toEqual([]);
    for (const { score } of hits) expect(score).toBeGreaterThan(0);
    // The first hit must rank first by score, not by the tie-break on id.
    if (hits.length > 1) expect(hits[0].score).toBeGreaterThan(hits[1].score);
    if (hits.length > 0) expect(hits[0].highlights).not.toEqual([]);
  });
});
