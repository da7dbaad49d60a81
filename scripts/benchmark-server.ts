/**
 * Load-tests `termwise serve` over 32 loopback connections: read-only, then while 10,000 documents are added.
 *
 *   tsx scripts/benchmark-server.ts <directory with wikipedia.jsonl.gz and the queries> [--seconds 60] [--passages N]
 */
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import autocannon from 'autocannon';
import { importBuiltLibrary } from './build-output.ts';
import { formatMarkdownTable } from './markdown.ts';
import { createTempDirectory, readPassages } from './peers/corpus.ts';
import { startServerProcess } from './server-process.ts';

const CONNECTION_COUNT = 32;
const UPLOAD_DOCUMENT_COUNT = 10_000;

/** The measurements of one load test. Timestamps are `performance.now()` values, in milliseconds. */
interface LoadTestResult {
  start: number;
  end: number;
  responses: { timestamp: number; latency: number }[];
  errorTimestamps: number[];
  memorySamples: { timestamp: number; megabytes: number }[];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '60' }, passages: { type: 'string', default: 'Infinity' } },
});
const [dataDirectory] = positionals;
if (!dataDirectory)
  throw new Error('Missing argument: the directory that contains wikipedia.jsonl.gz, keywords.tsv and questions.tsv.');
const seconds = Number(values.seconds);

const { openIndex, readTopics } = await importBuiltLibrary();
const topics = await Promise.all(
  ['keywords.tsv', 'questions.tsv'].map((name) => readTopics(join(dataDirectory, name))),
);
const requestPaths = topics.flat().map(({ text }) => `/api/search?${new URLSearchParams({ q: text })}`);
const indexDirectory = createTempDirectory();
const { documentCount, uploadBody } = await buildIndex();

const server = await startServerProcess(indexDirectory);
try {
  const { url, token } = server;
  await runLoadTest(url, Math.min(seconds, 10));
  const readOnlyResult = await runLoadTest(url, seconds);
  const pendingUpload = uploadDocuments(url, token);
  const readWriteResult = await runLoadTest(url, seconds, pendingUpload);
  const commitTime = await pendingUpload;

  console.log(
    `${documentCount} passages, ${requestPaths.length} queries, top 10 with snippets, ${CONNECTION_COUNT} connections\n`,
  );
  console.log(
    formatMarkdownTable(
      ['', 'Seconds', 'Requests per second', 'Median, ms', 'p99, ms', 'Errors', 'Peak MB in each quarter'],
      [
        formatResultRow('Read-only', readOnlyResult),
        formatResultRow(`With ${UPLOAD_DOCUMENT_COUNT} documents added`, readWriteResult),
        formatResultRow('Until their commit', { ...readWriteResult, end: commitTime }),
      ],
    ),
  );
  if (readOnlyResult.errorTimestamps.length + readWriteResult.errorTimestamps.length > 0) process.exitCode = 1;
} finally {
  await server.stop();
}

/** Indexes all but the last `UPLOAD_DOCUMENT_COUNT` passages, and returns those as a JSON Lines request body. */
async function buildIndex(): Promise<{ documentCount: number; uploadBody: string }> {
  const passages = [];
  for await (const passage of readPassages(join(dataDirectory, 'wikipedia.jsonl.gz'))) {
    if (passages.push({ ...passage }) >= Number(values.passages)) break;
  }
  const uploadPassages = passages.splice(-UPLOAD_DOCUMENT_COUNT);
  const index = await openIndex(indexDirectory);
  await index.add(passages, { batches: true });
  await index.close();
  return {
    documentCount: passages.length,
    uploadBody: uploadPassages.map((passage) => JSON.stringify(passage)).join('\n'),
  };
}

/** Posts `uploadBody`, and returns the timestamp at which its commit was acknowledged. */
async function uploadDocuments(url: string, token: string): Promise<number> {
  const headers = { authorization: `Bearer ${token}` };
  const response = await (await fetch(`${url}/api/documents`, { method: 'POST', headers, body: uploadBody })).json();
  if (response.added !== UPLOAD_DOCUMENT_COUNT)
    throw new Error(
      `Expected ${UPLOAD_DOCUMENT_COUNT} documents to be added, but the response is ${JSON.stringify(response)}`,
    );
  return performance.now();
}

/** Sends search requests until `durationSeconds` have elapsed and `pendingWrite` has settled. */
async function runLoadTest(
  url: string,
  durationSeconds: number,
  pendingWrite?: Promise<unknown>,
): Promise<LoadTestResult> {
  const result: LoadTestResult = {
    start: performance.now(),
    end: 0,
    responses: [],
    errorTimestamps: [],
    memorySamples: [],
  };
  let requestCount = 0;
  const setupRequest = (request: autocannon.Request): autocannon.Request => ({
    ...request,
    path: requestPaths[requestCount++ % requestPaths.length],
  });
  const loadGenerator = autocannon(
    { url, connections: CONNECTION_COUNT, duration: 3_600, requests: [{ setupRequest }] },
    () => {},
  );
  loadGenerator.on('reqError', () => result.errorTimestamps.push(performance.now()));
  loadGenerator.on('response', (_client, status, _bytes, latency) => {
    if (status === 200) result.responses.push({ timestamp: performance.now(), latency });
    else result.errorTimestamps.push(performance.now());
  });
  const sampler = setInterval(async () => {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(server.pid)]);
    result.memorySamples.push({ timestamp: performance.now(), megabytes: Number(stdout) / 1024 });
  }, 500);
  await Promise.allSettled([pendingWrite, new Promise((resolve) => setTimeout(resolve, durationSeconds * 1000))]);
  result.end = performance.now();
  clearInterval(sampler);
  (loadGenerator as typeof loadGenerator & { stop(): void }).stop();
  await once(loadGenerator, 'done');
  return result;
}

/** Includes every request sent before `end`, so that requests delayed by a commit are counted. */
function formatResultRow(
  name: string,
  { start, end, responses, errorTimestamps, memorySamples }: LoadTestResult,
): string[] {
  const latencies = Float64Array.from(
    responses.filter(({ timestamp, latency }) => timestamp - latency <= end),
    ({ latency }) => latency,
  ).sort();
  const formatPercentile = (fraction: number): string =>
    latencies[Math.ceil(fraction * latencies.length) - 1].toFixed(1);
  const peakMemoryByQuarter = [0, 1, 2, 3].map((quarter) => {
    const samples = memorySamples.filter(
      ({ timestamp }) => Math.floor((4 * (timestamp - start)) / (end - start)) === quarter,
    );
    return samples.length ? Math.max(...samples.map(({ megabytes }) => megabytes)).toFixed(0) : '-';
  });
  const elapsedSeconds = (end - start) / 1000;
  const errorCount = String(errorTimestamps.filter((timestamp) => timestamp <= end).length);
  const requestsPerSecond = (latencies.length / elapsedSeconds).toFixed(0);
  return [
    name,
    elapsedSeconds.toFixed(1),
    requestsPerSecond,
    formatPercentile(0.5),
    formatPercentile(0.99),
    errorCount,
    peakMemoryByQuarter.join(', '),
  ];
}
