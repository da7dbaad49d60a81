import { readPassages } from '../peers/corpus.ts';
import type { Passage, Peer, TrialResult } from '../peers/peer.ts';
import { createLuceneRow, MEGABYTE, type Row, type Target } from './report.ts';
import { type Mode, SearchMeasurement, type SearchPlan } from './searching.ts';

const COMMIT_INTERVAL = 50;
const ADDED_PASSAGE_COUNT = 5000;
const MODE_LABELS: Record<Mode, string> = { top10: 'top 10', snippets: 'top 10 with snippets', top1000: 'top 1,000' };

const createMinTarget = (value: number): Target => ({ bound: 'at least', value });

export function createSearchRows(measurement: SearchMeasurement, { logs }: SearchPlan): Row[] {
  const createRows = (mode: Mode, minRatio: number): Row[] =>
    logs.map(({ name }, i) =>
      createLuceneRow(`${MODE_LABELS[mode]}, ${name}`, measurement.getRates(mode, i), createMinTarget(minRatio)),
    );
  const tantivyRows = logs.map(({ name }, i): Row => {
    const { termwise, tantivy } = measurement.getRates('top10', i);
    const baseline = { name: 'Tantivy', figure: tantivy };
    return { measure: `top 10, ${name}`, figures: { termwise, tantivy }, baseline, target: createMinTarget(1) };
  });
  return [
    ...createRows('top10', 2),
    ...tantivyRows.filter(({ figures }) => figures.tantivy !== undefined),
    ...createRows('snippets', 2),
    ...createRows('top1000', 1.5),
    createLuceneRow(
      'peak memory, searching (MB)',
      measurement.computeMedians(({ peakBytes }) => peakBytes / MEGABYTE),
    ),
  ];
}

/** @param reference The measurement without typo correction. */
export async function measureTypos(termwise: Peer, plan: SearchPlan, reference: SearchMeasurement): Promise<Row[]> {
  const modes: Mode[] = ['top10', 'snippets'];
  const measurement = await SearchMeasurement.run({ termwise }, plan, modes, { options: { typos: true } });
  return modes.flatMap((mode) =>
    plan.logs.map(({ name }, i) => {
      const figures = { lucene: reference.getRates(mode, i).lucene, ...measurement.getRates(mode, i) };
      return createLuceneRow(`${MODE_LABELS[mode]}, typo correction on, ${name}`, figures);
    }),
  );
}

/** It adds documents to the index. @param reference The measurement without commits. */
export async function measureCommits(termwise: Peer, plan: SearchPlan, reference: SearchMeasurement): Promise<Row[]> {
  const passages: Passage[] = [];
  for await (const passage of readPassages(plan.corpus.jsonl))
    if (passages.push(passage) === ADDED_PASSAGE_COUNT) break;
  const commits = { interval: COMMIT_INTERVAL, passages };
  const measurement = await SearchMeasurement.run({ termwise }, plan, ['top10'], { commits });
  const getOverallRate = ({ queriesPerSecond, commitSecondsPerQuery = 0 }: TrialResult): number =>
    1 / (1 / queriesPerSecond + commitSecondsPerQuery);
  const createRows = (label: string, getRate?: typeof getOverallRate, target?: Target): Row[] =>
    plan.logs.map(({ name }, i) => {
      const figures = { lucene: reference.getRates('top10', i).lucene, ...measurement.getRates('top10', i, getRate) };
      return createLuceneRow(`top 10, ${label}, ${name}`, figures, target);
    });
  return [
    ...createRows(`a commit every ${COMMIT_INTERVAL} queries`, undefined, createMinTarget(1.5)),
    ...createRows("the same with the commits' own time", getOverallRate),
  ];
}

export async function measureTenCopies(systems: Record<string, Peer>, plan: SearchPlan): Promise<Row[]> {
  const measurement = await SearchMeasurement.run(systems, plan, ['top10']);
  return plan.logs.map(({ name }, i) =>
    createLuceneRow(`top 10, ten copies, ${name}`, measurement.getRates('top10', i), createMinTarget(1.5)),
  );
}
