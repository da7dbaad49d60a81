import {
  analyzeFailures,
  type CompareOptions,
  compareRuns,
  type FailureAnalysis,
  formatComparison,
  isTermwiseError,
  type Judgments,
  type Run,
  readJudgments,
} from '@termwise/engine';
import { type Command, Option } from 'commander';
import { addMeasureOptions, type MeasureFlags, toEvaluateOptions } from '../measure-options.ts';
import { createIndexOption, formatExamples, parseDecimal, parseNonNegativeInteger, withIndex } from '../options.ts';
import { printWarning } from '../output.ts';
import { addReportOptions, printReport, type ReportFlags } from '../report-options.ts';
import { readRunsWithUniqueNames } from '../run-files.ts';
import { addTopicOptions, readTopicsWithFlags, type TopicFlags } from '../topic-options.ts';

interface CompareFlags
  extends MeasureFlags,
    ReportFlags,
    TopicFlags,
    Pick<CompareOptions, 'correction' | 'alpha' | 'trials' | 'seed' | 'allPairs'> {
  topics?: string;
  index: string;
}

export function addCompareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description('compare runs with significance tests, as a table or a report')
    .argument('<qrels>', 'judgments: TREC, BEIR, SMART or JSON')
    .argument('<run...>', 'runs: TREC, MS MARCO or JSON; the first is the baseline');
  addMeasureOptions(command, 'map, recip_rank, P.10, ndcg_cut.10')
    .option('--all-pairs', 'test every pair of runs, not only each against the baseline')
    .addOption(
      new Option('--correction <method>', 'for multiple comparisons; holm by default').choices([
        'holm',
        'bonferroni',
        'none',
      ]),
    )
    .option('--alpha <level>', 'the significance level (default: 0.05)', parseDecimal)
    .option('--trials <n>', 'trials of the randomization test (default: 100000)', parseNonNegativeInteger)
    .option('--seed <n>', "the randomization test's seed (default: 1)", parseNonNegativeInteger);
  addReportOptions(command)
    .option('--topics <file>', "adds each topic's text to the report and, from the index, its terms")
    .addOption(createIndexOption());
  addTopicOptions(command)
    .addHelpText(
      'after',
      formatExamples(
        'termwise compare qrels.txt bm25.run stw.run feedback.run --all-pairs',
        'termwise compare qrels.txt bm25.run stw.run -m AP -m nDCG@10 --format latex',
        'termwise compare qrels.txt bm25.run stw.run --topics topics.txt --format html > report.html',
      ),
    )
    .action(async (qrelsPath: string, paths: string[], flags: CompareFlags) => {
      const { correction, alpha, trials, seed, allPairs } = flags;
      const judgments = await readJudgments(qrelsPath, { onWarning: printWarning });
      const runs = await readRunsWithUniqueNames(paths);
      const options = { ...toEvaluateOptions(flags), correction, alpha, trials, seed, allPairs };
      const comparison = await compareRuns(judgments, runs, options);
      for (const warning of comparison.warnings) printWarning(warning);
      if (flags.format === 'html' || flags.topics || flags.cutoff) {
        const isIndexOptional = command.getOptionValueSource('index') === 'default';
        comparison.failureAnalysis = await analyzeRuns(judgments, runs, flags, isIndexOptional);
      }
      await printReport(comparison, formatComparison, flags);
    });
}

async function analyzeRuns(
  judgments: Judgments,
  runs: Run[],
  flags: CompareFlags,
  isIndexOptional: boolean,
): Promise<FailureAnalysis> {
  const topics = flags.topics ? await readTopicsWithFlags(flags.topics, flags) : undefined;
  const options = { topics, cutoff: flags.cutoff, relevanceLevel: flags.level };
  if (!topics) return analyzeFailures(judgments, runs, options);
  return withIndex(flags.index, (index) => analyzeFailures(judgments, runs, { ...options, index })).catch((error) => {
    if (!(isIndexOptional && isTermwiseError(error) && error.code === 'not-found')) throw error;
    printWarning(`There is no index in ${flags.index}, so the report has no query terms. Specify one with --index.`);
    return analyzeFailures(judgments, runs, options);
  });
}
