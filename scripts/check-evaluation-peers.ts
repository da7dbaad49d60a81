/** Fails unless the measures and the fusions agree with ir_measures and ranx to four decimals, on every topic. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  evaluate,
  type FusionOptions,
  formatRunLines,
  fuseRuns,
  NORMALIZATIONS,
  type Run,
  readJudgments,
  readRun,
  sortByScore,
  toRunScores,
} from '@termwise/eval';
import { program } from 'commander';
import { formatMarkdownTable } from './markdown.ts';
import { createTempDirectory } from './peers/corpus.ts';
import { runProcess } from './peers/processes.ts';

type ValuesById = Record<string, number>;

interface PeerResponse {
  /** For each measure and each run, the value of each topic. */
  measures: Record<string, ValuesById[]>;
  fusions: { scores: Record<string, ValuesById>; measures: Record<string, ValuesById> }[];
}

const TOLERANCE = 0.00005;
const IR_MEASURES = [
  ...'nDCG nDCG@10 AP AP@100 AP(rel=2) RR RR@10 P@10 P(rel=2)@5 R@1000 Rprec Bpref infAP Success@5 IPrec@0.3'.split(
    ' ',
  ),
  ...'SetP SetR SetF SetF(beta=0.5) SetAP NumRet NumRel NumRelRet Judged@10 Judged@100 ERR@10 ERR@20'.split(' '),
  ...[
    'RBP(rel=1)',
    'RBP(p=0.95,rel=2)',
    "nDCG(dcg='exp-log2')@20",
    'nDCG(judged_only=True)@10',
    'nDCG(gains={2:5,3:9})@10',
  ],
];
const RANX_MEASURES = [
  ...'ndcg@10 ndcg@10-l2 ndcg_burges@10 dcg@10 dcg_burges@10 map@100 map@100-l2 mrr mrr@10 precision precision@10'.split(
    ' ',
  ),
  ...'recall@100 f1 f1@10 hits@10 hit_rate@10 r-precision rbp.80 rbp.95'.split(' '),
];
const FUSED_MEASURES = ['nDCG@10', 'AP'];
const RANX_METHODS = { rrf: 'rrf', combsum: 'sum', combmnz: 'mnz', wsum: 'wsum' };

const { python } = program
  .name('check-evaluation-peers')
  .argument('<qrels>', 'TREC judgments with numeric topic ids')
  .argument('<run...>', 'two or more runs')
  .option('--python <path>', 'an interpreter that has ranx and ir_measures[cwl-eval]', 'python3')
  .parse()
  .opts<{ python: string }>();
const [qrelsPath, ...inputPaths] = program.args;
const judgments = await readJudgments(qrelsPath);
const runPaths = await Promise.all(inputPaths.map(writeCopyWithoutTies));
const runs = await Promise.all(runPaths.map((path) => readRun(path)));

/** Each tool orders tied scores differently, so all of them read a copy whose scores strictly decrease. */
async function writeCopyWithoutTies(path: string): Promise<string> {
  const lines = [...(await readRun(path)).topics].flatMap(([topic, scores]) =>
    formatRunLines(topic, toRunScores(sortByScore(scores).map(([id, score]) => ({ id, score }))), 'copy'),
  );
  const copyPath = join(createTempDirectory(), 'run.txt');
  await writeFile(copyPath, lines.join('\n'));
  return copyPath;
}

const fusions: FusionOptions[] = [
  { method: 'rrf' },
  { method: 'rrf', k: 10 },
  ...NORMALIZATIONS.flatMap((normalization): FusionOptions[] => [
    { method: 'combsum', normalization },
    { method: 'combmnz', normalization },
    { method: 'wsum', normalization, weights: runs.map((_, i) => 0.3 + 0.4 * i) },
  ]),
];
const job = {
  qrels: qrelsPath,
  runs: runPaths,
  irMeasures: IR_MEASURES,
  ranxMeasures: RANX_MEASURES,
  fusedMeasures: FUSED_MEASURES,
  fusions: fusions.map(({ method = 'rrf', normalization = 'none', k, weights }) => ({
    method: RANX_METHODS[method],
    norm: normalization === 'none' ? null : normalization,
    params: { k, weights },
  })),
};
const peerPath = fileURLToPath(new URL('peers/evaluation_peer.py', import.meta.url));
const peer: PeerResponse = JSON.parse(await runProcess([python, peerPath], JSON.stringify(job)));

/** Returns the absolute difference for each id, which is NaN if only one side has the id. */
function listDifferences(actual: Map<string, number>, expected: ValuesById): number[] {
  const ids = new Set([...actual.keys(), ...Object.keys(expected)]);
  return [...ids].map((id) => Math.abs((actual.get(id) ?? Number.NaN) - expected[id]));
}

function compareMeasure(run: Run, name: string, expected: ValuesById): number[] {
  const { topics } = evaluate(judgments, run, { measures: [name] });
  const values = [...judgments.keys()].map((topic): [string, number] => [
    topic,
    Number(topics.get(topic)?.[name] ?? 0),
  ]);
  return listDifferences(new Map(values), expected);
}

function createRow(label: string, differences: number[]): string[] {
  const maxDifference = differences.reduce((max, difference) => Math.max(max, difference), 0);
  const isWithinTolerance = differences.length > 0 && maxDifference < TOLERANCE;
  if (!isWithinTolerance) process.exitCode = 1;
  return [label, `${differences.length}`, maxDifference.toExponential(0), isWithinTolerance ? 'yes' : 'NO'];
}

const measureRows = Object.entries(peer.measures).map(([name, expected]) =>
  createRow(
    name,
    runs.flatMap((run, i) => compareMeasure(run, name, expected[i])),
  ),
);
const fusionRows = fusions.flatMap((options, i) => {
  const fused = fuseRuns(runs, { ...options, depth: Number.MAX_SAFE_INTEGER });
  const { scores, measures } = peer.fusions[i];
  const label = Object.values(options).join(' ');
  const scoreDifferences = [...judgments.keys()].flatMap((topic) =>
    listDifferences(fused.topics.get(topic) ?? new Map(), scores[topic]),
  );
  return [
    createRow(`${label}: scores`, scoreDifferences),
    createRow(
      `${label}: ${FUSED_MEASURES.join(', ')}`,
      FUSED_MEASURES.flatMap((name) => compareMeasure(fused, name, measures[name])),
    ),
  ];
});
console.log(
  formatMarkdownTable(['Measure or fusion', 'Values', 'Maximum difference', 'Agrees'], [...measureRows, ...fusionRows]),
);
