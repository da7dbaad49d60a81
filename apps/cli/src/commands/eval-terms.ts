import {
  evaluateTerms,
  readDocuments,
  type TermEvaluation,
  termCurves,
  WEIGHTINGS,
  type Weighting,
} from '@termwise/engine';
import type { Command } from 'commander';
import { formatCount } from '../number-format.ts';
import { createJsonOption, formatExamples } from '../options.ts';
import { printJson, printLine } from '../output.ts';
import { prepareOutputFile } from '../output-file.ts';
import { addReadingOptions, getReadingOptions, type ReadingFlags } from '../reading-options.ts';
import { alignColumns } from '../result-format.ts';
import { createModelOption, createSemanticOption } from '../term-options.ts';

interface EvalTermsFlags extends ReadingFlags {
  by?: Weighting[];
  model?: string;
  alone?: boolean;
  semantic?: boolean;
  svg?: string;
  json?: boolean;
}

export function addEvalTermsCommand(program: Command): void {
  const command = program
    .command('eval-terms')
    .summary('evaluate weightings against gold index terms')
    .description('Compares weightings against the gold "terms" of each document.')
    .argument('<corpus...>', 'files of documents with their index terms')
    .option('--by <weightings>', `comma-separated subset of ${WEIGHTINGS.join(',')} (default: all)`, parseCommaList)
    .addOption(createModelOption())
    .addOption(createSemanticOption())
    .option('--alone', 'weight each document without collection statistics')
    .option('--svg <file>', 'write the recall-precision curves to this file')
    .addOption(createJsonOption());
  addReadingOptions(command)
    .addHelpText(
      'after',
      formatExamples(
        'termwise eval-terms test.jsonl --model abstract',
        'termwise eval-terms test.jsonl --by stw-idf,tf-idf --svg curves.svg',
      ),
    )
    .action(runEvalTerms);
}

function parseCommaList(value: string, previous: string[] = []): string[] {
  return [...new Set([...previous, ...value.split(',').map((name) => name.trim())])];
}

async function runEvalTerms(paths: string[], flags: EvalTermsFlags): Promise<void> {
  const { by, model, alone, semantic, svg } = flags;
  const writeSvg = svg === undefined ? undefined : await prepareOutputFile(svg, '<svg');
  const evaluation = await evaluateTerms(readDocuments(paths, getReadingOptions(flags)), {
    by,
    model,
    alone,
    semantic,
  });
  await writeSvg?.(termCurves(evaluation));
  await (flags.json ? printJson(evaluation) : printLine(formatEvaluation(evaluation)));
}

function formatEvaluation({ documents, goldTerms, candidateShare, weightings: scores }: TermEvaluation): string {
  const formatPercent = (ratio: number): string => (100 * ratio).toFixed(1);
  const rows = scores.map(({ by, f1At5, f1At10, precisionAtHalfRecall }) => [
    formatPercent(f1At5),
    formatPercent(f1At10),
    precisionAtHalfRecall.toFixed(3),
    by,
  ]);
  return [
    ...alignColumns([['F1@5', 'F1@10', 'P at half recall', 'weighting'], ...rows]),
    '',
    `${formatCount(documents, 'document')}, ${formatCount(goldTerms, 'gold term')}; ${formatPercent(candidateShare)} % of them are candidates.`,
  ].join('\n');
}
