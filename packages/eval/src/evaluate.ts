import { formatIdSample, TermwiseError } from '@termwise/common';
import { computeGeometricMean, formatFixed, sum } from './arithmetic.ts';
import { compareUtf8, encodeKeys } from './files/ids.ts';
import type { Judgments } from './files/judgments.ts';
import type { Run } from './files/runs.ts';
import { type JudgingOptions, judgeRanking, UNPOOLED } from './measures/judged-ranking.ts';
import type { Measure } from './measures/parameters.ts';
import { resolveMeasures } from './measures/registry.ts';
import { describeTopicMismatches } from './topic-mismatches.ts';

export interface EvaluateOptions extends JudgingOptions {
  /** Measure names of trec_eval (`ndcg_cut.10`, `all_trec`), ir_measures (`nDCG@10`) or ranx. Default: `['official']`. */
  measures?: string[];
  /** Scores judged topics that are missing from the run as 0 (`-c`). By default they are excluded. */
  complete?: boolean;
}

export interface Evaluation {
  /** The run's name, if `runid` is among the measures. */
  runid?: string;
  /** Each measure aggregated over all topics, keyed by its printed name: `map`, `ndcg_cut_10`. */
  summary: Record<string, number>;
  /** The measures of each judged topic in the run. Only `relstring` has a string value. */
  topics: Map<string, Record<string, number | string>>;
  /** Mismatches between the ids of the run and those of the judgments. */
  warnings: string[];
}

/**
 * Scores a run as trec_eval 9.0.8 does.
 * @throws TermwiseError `usage` for an invalid measure, or `input` if no topic of `run` is judged.
 * @example evaluate(judgments, run, { measures: ['map', 'ndcg_cut.10'], complete: true }).summary.ndcg_cut_10;
 */
export function evaluate(judgments: Judgments, run: Run, options: EvaluateOptions = {}): Evaluation {
  const { complete = false } = options;
  const measures = resolveMeasures(options.measures ?? ['official']);
  const [judgedTopics, runTopics] = [encodeKeys(judgments), encodeKeys(run.topics)];
  const warnings = describeTopicMismatches([...judgedTopics.keys()], [...runTopics.keys()], complete);

  const topics: Evaluation['topics'] = new Map();
  const valuesByMeasure = measures.map((): number[] => []);
  let hasPooledDocument = false;
  for (const [topic, grades] of [...judgedTopics].sort(([a], [b]) => compareUtf8(a, b))) {
    const scores = runTopics.get(topic);
    if (!scores) continue;
    const ranking = judgeRanking(scores, grades, options);
    hasPooledDocument ||= ranking.grades.some((grade) => grade !== UNPOOLED);
    const values: Record<string, number | string> = {};
    measures.forEach(({ name, compute, aggregation }, i) => {
      const value = compute(ranking);
      if (typeof value === 'number') valuesByMeasure[i].push(value);
      if (aggregation !== 'geometric' && !['runid', 'num_q'].includes(name)) values[name] = value;
    });
    topics.set(topic, values);
  }
  if (topics.size === 0) {
    const ids = `the run has ${formatIdSample([...runTopics.keys()])}; the judgments have ${formatIdSample([...judgedTopics.keys()])}`;
    throw new TermwiseError('input', `The run "${run.name}" has no judged topic: ${ids}. Use the same topic ids.`);
  }
  if (!hasPooledDocument) warnings.push('No retrieved document is in the judgments. Check that both use the same ids.');

  const topicCount = complete ? judgedTopics.size : topics.size;
  const summary: Evaluation['summary'] = {};
  measures.forEach((measure, i) => {
    if (measure.aggregation !== 'none')
      summary[measure.name] = aggregateValues(measure, valuesByMeasure[i], topicCount);
  });
  if ('num_q' in summary) summary.num_q = topicCount;
  // With -c, trec_eval counts every positive grade in num_rel, regardless of relevanceLevel.
  if ('num_rel' in summary && complete) {
    summary.num_rel = sum([...judgedTopics.values()].map((grades) => [...grades.values()].filter((g) => g > 0).length));
  }
  return { runid: measures[0]?.name === 'runid' ? run.name : undefined, summary, topics, warnings };
}

/** If `topicCount` exceeds the length of `values`, the missing values count as 0. */
function aggregateValues({ aggregation }: Measure, values: number[], topicCount: number): number {
  if (aggregation === 'sum') return sum(values);
  return aggregation === 'mean' ? sum(values) / topicCount : computeGeometricMean(values, topicCount);
}

/**
 * Returns the lines that trec_eval prints: per-topic values if `topics` is true (`-q`), then the summary unless
 * `summary` is false (`-n`).
 * @example console.log(formatEvaluation(evaluate(judgments, run), { topics: true }).join('\n'));
 */
export function formatEvaluation(evaluation: Evaluation, { topics = false, summary = true } = {}): string[] {
  const formatLine = (name: string, topic: string, value: string): string => `${name.padEnd(22)}\t${topic}\t${value}`;
  const formatTopic = (topic: string, values: Record<string, number | string>): string[] =>
    Object.entries(values).map(([name, value]) => {
      if (typeof value === 'string') return formatLine(name, topic, `'${value}'`);
      return formatLine(name, topic, /^num/i.test(name) ? `${value}` : formatFixed(value, 4));
    });
  return [
    ...(topics ? [...evaluation.topics].flatMap(([topic, values]) => formatTopic(topic, values)) : []),
    ...(summary && evaluation.runid !== undefined ? [formatLine('runid', 'all', evaluation.runid)] : []),
    ...(summary ? formatTopic('all', evaluation.summary) : []),
  ];
}
