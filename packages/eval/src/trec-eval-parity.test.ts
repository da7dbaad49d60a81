import { execFileSync, spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { evaluate, formatEvaluation, readJudgments, readRun } from './index.ts';
import { writeTempFile } from './testing/files.ts';

const hasTrecEval = !spawnSync('trec_eval', ['-v']).error;
if (!hasTrecEval) console.warn('Skipped the comparison with trec_eval 9.0.8, which is not on the PATH.');

const id = fc.oneof(
  { weight: 20, arbitrary: fc.nat(60).map((n) => `d${n}`) },
  { weight: 1, arbitrary: fc.constantFrom('é', '\uff21', '😀', 'D', '__proto__') },
);
const createIdPairs = (value) =>
  fc.uniqueArray(fc.tuple(id, value), { minLength: 1, maxLength: 50, size: 'max', selector: ([id]) => id });
// trec_eval fails on a topic that has only negative grades.
const grades = createIdPairs(fc.constantFrom(-2, -1, 0, 0, 0, 1, 1, 2, 3, 12)).filter((entries) =>
  entries.some(([, g]) => g >= 0),
);
// Many of these tie, some only in single precision.
const scores = createIdPairs(
  fc.tuple(fc.integer({ min: -3, max: 9 }), fc.nat(2)).map(([n, tiny]) => n + 0.5 + tiny * 1e-10),
);
const topics = fc
  .array(fc.record({ judged: fc.option(grades), retrieved: fc.option(scores) }), { minLength: 1, maxLength: 12 })
  .filter((entries) => entries.some(({ judged, retrieved }) => judged && retrieved));

const flags = fc.record({
  complete: fc.boolean(),
  judgedOnly: fc.boolean(),
  relevanceLevel: fc.constantFrom(1, 1, 2, 3, 0),
  depth: fc.constantFrom(1000, 1000, 20, 3),
  collectionSize: fc.constantFrom(0, 500),
  measures: fc.constantFrom(
    ['all_trec'],
    ['all_trec'],
    ['official', 'P.3,32'],
    ['set', 'set_F.0.5', 'utility.2,-1,-0.5,0.25'],
    ['ndcg.1=1,2=3,3=7', 'G.1=2,2=5', 'Rndcg.1=0,2=4', 'ndcg_rel.0=-1,3=9', 'ndcg_cut.7,1', 'relstring.25'],
    ['ndcg.0=-1', 'G.1=0', 'Rndcg.1=5,3=1', 'ndcg_rel.1=0'],
    ['iprec_at_recall.0.125,0.33', 'Rprec_mult.0.5,3', '11pt_avg.0.2,0.5,0.8', 'success.2', 'map_cut.4', 'recall.8'],
  ),
});

it.skipIf(!hasTrecEval)(
  'prints what trec_eval prints, on runs with ties, grades and missing topics',
  { timeout: 600_000 },
  () =>
    fc.assert(
      fc.asyncProperty(topics, flags, async (topics, options) => {
        const formatLines = (key, line) =>
          topics.flatMap((topic, i) => topic[key]?.map((pair) => line(i + 1, ...pair)) ?? []);
        const qrels = writeTempFile(
          formatLines('judged', (topic, id, grade) => `${topic} 0 ${id} ${grade}\n`).join(''),
        );
        const run = writeTempFile(
          formatLines('retrieved', (topic, id, score) => `${topic} Q0 ${id} 1 ${score} r\n`).join(''),
        );
        const args = ['-q', `-l${options.relevanceLevel}`, `-M${options.depth}`, `-N${options.collectionSize}`];
        if (options.complete) args.push('-c');
        if (options.judgedOnly) args.push('-J');
        const expected = execFileSync('trec_eval', [...args, ...options.measures.map((m) => `-m${m}`), qrels, run]);

        const evaluation = evaluate(await readJudgments(qrels), await readRun(run), options);
        const expectedLines = expected.toString().trimEnd().split('\n');
        // Where trec_eval divides by zero, such as when -J removes every document, the topic scores 0.
        const toLineMatcher = (line) => (line.endsWith('nan') ? expect.stringMatching(/\t-?\d+\.\d{4}$/) : line);
        expect(formatEvaluation(evaluation, { topics: true })).toEqual(expectedLines.map(toLineMatcher));
      }),
      { seed: 908, numRuns: Number(process.env.PARITY_RUNS ?? 150) },
    ),
);

const EDGE_CASE_IDS = [
  ...'a "a" \'a\' "a #a a# a,b a,b,c ,a, a;b;c a|b|c [1] {a} 007 7 0 Q0 1e3 -1 qid docid a%20b a\\b é Ã ÿ'.split(' '),
  'enwiki:Ports,%20docks,%20quays/History',
];
const separator = fc.constantFrom(' ', '\t', '  ', ' \t', '\t\t', '\t ', '\v', '\f');
/** Formats rows of fields with separators that vary within a line, and with optional indentation and CRLF. */
const lineFormatter = fc
  .record({
    separators: fc.array(separator, { minLength: 1, maxLength: 7 }),
    indent: fc.constantFrom('', '', ' ', '\t'),
    end: fc.constantFrom('\n', '\r\n', ' \n'),
  })
  .map(({ separators, indent, end }) => (rows) => {
    let count = 0;
    return rows
      .map(
        (fields) =>
          indent + fields.reduce((line, field) => line + separators[count++ % separators.length] + field) + end,
      )
      .join('');
  });
const createEdgeCaseEntries = (value) =>
  fc.uniqueArray(fc.tuple(fc.constantFrom(...EDGE_CASE_IDS, '#', 'a\u00a0b', 'a\u0085'), value), {
    minLength: 1,
    maxLength: 15,
    selector: ([id]) => id,
  });
const edgeCaseTopics = fc.uniqueArray(
  fc.record({
    topic: fc.constantFrom(...EDGE_CASE_IDS, '#'),
    judged: createEdgeCaseEntries(fc.constantFrom('0', '1', '1', '2', '+1', '02', '1.0', '1.5')),
    retrieved: createEdgeCaseEntries(fc.constantFrom('1', '1.0', '2', '-3', '.5', '1e1', '+2.', 'inf')),
  }),
  { minLength: 1, maxLength: 4, selector: ({ topic }) => topic },
);

it.skipIf(!hasTrecEval)('prints what trec_eval prints, on edge-case ids and separators', { timeout: 600_000 }, () =>
  fc.assert(
    fc.asyncProperty(
      edgeCaseTopics,
      lineFormatter,
      lineFormatter,
      fc.constantFrom('utf8', 'latin1'),
      fc.constantFrom([], [], ['extra', 'columns']),
      async (topics, formatQrels, formatRun, encoding, extraFields) => {
        const qrelsRows = topics.flatMap(({ topic, judged }) => judged.map(([id, grade]) => [topic, '0', id, grade]));
        const runRows = topics.flatMap(({ topic, retrieved }) =>
          retrieved.map(([id, score], i) => [topic, 'Q0', id, i, score, '"my,run"', ...extraFields]),
        );
        const qrels = writeTempFile(Buffer.from(formatQrels(qrelsRows), encoding));
        const run = writeTempFile(Buffer.from(formatRun(runRows), encoding));
        const measures = ['runid', 'num_q', 'num_ret', 'num_rel', 'map', 'ndcg', 'relstring.20'];
        const expected = execFileSync('trec_eval', ['-q', ...measures.map((name) => `-m${name}`), qrels, run]);

        const evaluation = evaluate(await readJudgments(qrels), await readRun(run), { measures });
        expect(formatEvaluation(evaluation, { topics: true })).toEqual(
          expected.toString(encoding).trimEnd().split('\n'),
        );
      },
    ),
    { seed: 22, numRuns: Number(process.env.PARITY_RUNS ?? 150) },
  ),
);
