import { evaluate, formatEvaluation, readJudgments, readRun } from '@termwise/engine';
import { type Command, Option } from 'commander';
import { addFlagAliases, addMeasureOptions, type MeasureFlags, toEvaluateOptions } from '../measure-options.ts';
import { createJsonOption, formatExamples, parseNonNegativeInteger } from '../options.ts';
import { printJson, printLine, printWarning, sanitizeForTerminal } from '../output.ts';

interface EvalFlags extends MeasureFlags {
  perTopic?: boolean;
  complete?: boolean;
  summary: boolean;
  collectionSize?: number;
  json?: boolean;
}

export function addEvalCommand(program: Command): void {
  const command = program
    .command('eval')
    .description('score a run against relevance judgments, as trec_eval does')
    .argument('<qrels>', 'judgments: TREC, BEIR, SMART or JSON')
    .argument('<run>', 'a run: TREC, MS MARCO or JSON; - is standard input');
  addMeasureOptions(command, 'official')
    .option('-q, --per-topic', "also print each topic's scores")
    .option('-c, --complete', 'score judged topics that are missing from the run as 0')
    .option('-n, --no-summary', 'omit the aggregate scores')
    .option('-N, --collection-size <n>', 'documents in the collection, for utility', parseNonNegativeInteger)
    .addOption(new Option('-R, --Rel_info_format <format>').choices(['qrels']).hideHelp())
    .addOption(new Option('-T, --Results_format <format>').choices(['trec_results']).hideHelp())
    .addOption(createJsonOption());
  addFlagAliases(command, {
    '--query_eval_wanted': 'per-topic',
    '--complete_rel_info_wanted': 'complete',
    '--nosummary': 'no-summary',
    '--Number_docs_in_coll <n>': 'collection-size',
  })
    .addHelpText(
      'after',
      formatExamples(
        'termwise eval qrels.txt stw.run',
        'termwise eval -c -m map -m ndcg_cut.10,20 qrels.txt stw.run',
        'termwise eval -c -m nDCG@10 -m RR@10 -m Judged@10 qrels.json run.json',
        'termwise eval -q -m all_trec qrels.txt stw.run.gz',
      ),
    )
    .action(async (qrelsPath: string, runPath: string, flags: EvalFlags) => {
      const { perTopic, complete, collectionSize } = flags;
      const judgments = await readJudgments(qrelsPath, { onWarning: printWarning });
      const run = await readRun(runPath, { onWarning: printWarning });
      const evaluation = evaluate(judgments, run, { ...toEvaluateOptions(flags), complete, collectionSize });
      for (const warning of evaluation.warnings) printWarning(warning);
      if (flags.json) {
        return printJson({
          runid: run.name,
          summary: flags.summary ? evaluation.summary : undefined,
          topics: perTopic ? Object.fromEntries(evaluation.topics) : undefined,
          warnings: evaluation.warnings,
        });
      }
      const lines = formatEvaluation(evaluation, { topics: perTopic, summary: flags.summary });
      if (lines.length > 0) await printLine(sanitizeForTerminal(lines.join('\n')));
    });
}
