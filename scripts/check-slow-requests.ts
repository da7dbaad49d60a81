/** Sends one expensive request at a time to a server, and measures how long plain searches wait meanwhile. */
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { Command } from 'commander';
import { importBuiltLibrary } from './build-output.ts';
import { formatMarkdownTable } from './markdown.ts';
import { getThreadCpuMs, startServerProcess } from './server-process.ts';

const MAX_WAIT_MS = 500;
const SEARCH_INTERVAL_MS = 20;
const LONG_TEXT_LENGTH = 7_000_000;
const COMMON_WORDS = 'the of and in to a was is for on as by with';

const program = new Command('check-slow-requests')
  .argument('<index>', 'an index directory with over 7 MB of English text')
  .option('--seconds <n>', 'how long to wait for each request before disconnecting', Number, 5)
  .parse();
const [indexDirectory] = program.args;
const { seconds } = program.opts();

const longText = await readLongText();
const words = [...new Set(longText.toLowerCase().match(/\b[a-z]{6,12}\b/g))];
const joinWords = (count: number, suffix: string): string => `${words.slice(0, count).join(`${suffix} `)}${suffix}`;

const REQUESTS: [name: string, path: string, body?: object][] = [
  ['100 × `$terms` facets', 'search', { q: '', facets: Array(100).fill('$terms') }],
  ['A facet of every id', 'search', { q: '', facets: ['id'], facetLimit: 10_000 }],
  ['189 KB of `word~`', 'search', { q: joinWords(19_000, '~').slice(0, 189_000) }],
  ['100 × `word~`', 'search', { q: joinWords(100, '~') }],
  ['Every one-letter `prefix*`', 'search', { q: [...'abcdefghijklmnopqrstuvwxyz'].join('* ') }],
  ['A one-letter `prefix: true`', 'search', { q: 'river s', prefix: true }],
  ['A query of 19,000 words', 'search', { q: joinWords(19_000, '') }],
  ['10,000 hits with explanations', 'search', { q: joinWords(50, ''), limit: 10_000, explain: true }],
  ['`within` 700,000 ids', 'search', { q: 'river', within: Array.from({ length: 700_000 }, (_, i) => `d${i}`) }],
  ['`terms` of 7 MB', 'terms', { text: longText }],
  ['`structure` of 1 MB', 'structure', { text: longText.slice(0, 1_000_000) }],
  ['The first `suggest`', 'suggest', { q: 'riv' }],
  ['`export`', 'export'],
  ['100 words with feedback', 'search', { q: joinWords(100, '').slice(0, 900), limit: 100, feedback: true }],
  ['A phrase of 13 common words', 'search', { q: `"${COMMON_WORDS}"`, total: true }],
  ['A three-letter `prefix: true`', 'search', { q: 'river con', prefix: true }],
  // The most expensive requests that still run in the server's thread.
  ['100 hits for 20 words', 'search', { q: joinWords(20, '').slice(0, 200), limit: 100, total: true }],
  ['20 misspelled words', 'search', { q: joinWords(20, 'q').slice(0, 200), limit: 100 }],
];

const server = await startServerProcess(indexDirectory);
try {
  await sendPlainSearch();
  const rows: (string | number)[][] = [];
  for (const [name, path, body] of REQUESTS) rows.push([name, ...(await measureRequest(path, body))]);
  const header = ['Request', 'Status', 'Longest wait, ms', "The server thread's CPU time during a wait, ms"];
  console.log(
    formatMarkdownTable(
      header,
      rows.map((row) => row.map(String)),
    ),
  );
  assert(
    rows.every((row) => Number(row[2]) < MAX_WAIT_MS),
    `A search waited ${MAX_WAIT_MS} ms or more.`,
  );
} finally {
  await server.stop();
}

async function readLongText(): Promise<string> {
  const index = await (await importBuiltLibrary()).openIndex(indexDirectory, { create: false });
  let text = '';
  for await (const document of index.export()) {
    text += `${document.text}\n\n`;
    if (text.length > LONG_TEXT_LENGTH) break;
  }
  await index.close();
  return text.slice(0, LONG_TEXT_LENGTH);
}

async function sendPlainSearch(): Promise<void> {
  const response = await fetch(`${server.url}/api/search?q=history+of+the+river`);
  assert.equal(response.status, 200, await response.text());
}

async function sendSlowRequest(path: string, body?: object): Promise<string> {
  const init = {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(seconds * 1000),
  };
  try {
    const response = await fetch(`${server.url}/api/${path}`, init);
    await response.body?.pipeTo(new WritableStream());
    return String(response.status);
  } catch (error) {
    if (init.signal.aborted) return 'disconnected';
    throw error;
  }
}

async function measureRequest(path: string, body?: object): Promise<[status: string, waitMs: number, cpuMs: number]> {
  let isComplete = false;
  const status = sendSlowRequest(path, body).finally(() => {
    isComplete = true;
  });
  let [maxWaitMs, maxCpuMs, startCpuMs] = [0, 0, getThreadCpuMs(server.pid)];
  do {
    await setTimeout(SEARCH_INTERVAL_MS);
    const startTime = performance.now();
    await sendPlainSearch();
    maxWaitMs = Math.max(maxWaitMs, performance.now() - startTime);
    const endCpuMs = getThreadCpuMs(server.pid);
    maxCpuMs = Math.max(maxCpuMs, endCpuMs - startCpuMs);
    startCpuMs = endCpuMs;
  } while (!isComplete);
  return [await status, Math.round(maxWaitMs), Math.round(maxCpuMs)];
}
