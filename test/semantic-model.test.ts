/** Runs the default models, which are downloaded from the hub unless they are cached. */
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../dist/lib/server.js';
import { createTempDirectory, runTermwise } from './support/cli.ts';
import { openTestIndex } from './support/cluster.ts';
import { toJsonLines, writeFiles } from './support/files.ts';

const DOWNLOAD_TIMEOUT_MS = 600_000;
const DOCUMENTS = [
  { id: 'redaction', title: 'Redaction', text: 'Secrets and credentials are masked before a record is logged.' },
  { id: 'rotation', title: 'Rotating logs', text: 'Logs are moved aside and compressed every night.' },
  { id: 'refunds', title: 'Refunds', text: 'A payment is reimbursed within 14 days of a return.' },
  { id: 'physician', title: 'Examinations', text: 'The physician examined the patient and prescribed rest.' },
  { id: 'timeout', title: 'E4021', text: 'The connection timed out.' },
  { id: 'refused', title: 'E4012', text: 'The connection was refused.' },
];

test(
  'the command, the library and the server find paraphrases, and nothing for nonsense',
  async () => {
    const cwd = createTempDirectory();
    writeFiles(cwd, { 'help.jsonl': toJsonLines(...DOCUMENTS) });
    expect(await runTermwise(['index', 'help.jsonl', '--semantic', '--threads', '1'], { cwd })).toMatchObject({
      code: 0,
    });
    const { stdout } = await runTermwise(['search', 'how do I get my money back', '--explain'], { cwd });
    expect(stdout).toMatch(/^1\. Refunds\n.*lexical 0\.000 \+ semantic [\d.]+ \(cosine 0\.\d+\)\n$/s);

    const index = await openTestIndex(join(cwd, '.termwise'), { threads: 1 });
    const server = await serve(index, { port: 0, public: true });
    onTestFinished(() => server.close());
    for (const handle of [index, await openTestIndex(server.url, { semantic: true })]) {
      const searchIds = async (query) => (await handle.search(query)).hits.map(({ id }) => id);
      expect((await searchIds('hide passwords in logs'))[0]).toBe('redaction');
      expect(await searchIds('doctor')).toEqual(['physician']);
      expect((await searchIds('why does the connection fail with E4021'))[0]).toBe('timeout');
      for (const query of ['asdfghjkl', 'blorft znarg', 'E9999', 'banana pancake recipe', '???']) {
        expect(await searchIds(query)).toEqual([]);
      }
      expect((await handle.search('doctor', { mode: 'lexical' })).mode).toBe('lexical');
    }
    const response = await fetch(`${server.url}/api/search?q=logs&crossEncoder=some/model`);
    expect(response.status).toBe(400);
  },
  DOWNLOAD_TIMEOUT_MS,
);

test(
  'the cross-encoder reranks an index without embeddings, consistently across pages',
  async () => {
    const index = await openTestIndex(createTempDirectory(), { threads: 1 });
    await index.add([
      { id: 'mention', text: 'People who live in Berlin ask how many museums Berlin has.' },
      { id: 'answer', text: 'Berlin has a population of 3.7 million people.' },
    ]);
    const query = 'how many people live in Berlin';
    expect((await index.search(query)).hits[0].id).toBe('mention');
    const options = { crossEncoder: true, explain: true, hybrid: { crossEncoderWeight: 1 } };
    const { hits } = await index.search(query, options);
    expect(hits.map(({ id }) => id)).toEqual(['answer', 'mention']);
    expect(hits[0].score).toBe(hits[0].scoreParts.lexical + hits[0].scoreParts.crossEncoder);
    expect((await index.search(query, { ...options, limit: 1 })).hits).toEqual([hits[0]]);
  },
  DOWNLOAD_TIMEOUT_MS,
);
