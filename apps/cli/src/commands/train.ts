import {
  describeModel,
  LEARNERS,
  type ModelDescription,
  readDocuments,
  TermwiseError,
  type TrainOptions,
  trainModel,
} from '@termwise/engine';
import { type Command, Option } from 'commander';
import { createJsonOption, formatExamples, parseNonNegativeInteger } from '../options.ts';
import { printJson, printLine, printWarning } from '../output.ts';
import { prepareOutputFile } from '../output-file.ts';
import { addReadingOptions, getReadingOptions, type ReadingFlags } from '../reading-options.ts';
import { alignColumns, toSingleLine } from '../result-format.ts';

interface TrainFlags extends TrainOptions, ReadingFlags {
  output: string;
  show?: string;
  json?: boolean;
}

export function addTrainCommand(program: Command): void {
  const command = program
    .command('train')
    .summary('learn a term model from indexed documents')
    .description(
      'Learns a model for --model from JSON Lines with "text" and "terms", and prints its patterns and weights.',
    )
    .argument('[corpus...]', 'files of documents with their index terms')
    .option('-o, --output <file>', 'output path of the model', 'terms.model')
    .addOption(
      new Option('--learner <name>', "regression (the default), or the thesis's tree of tag patterns").choices(
        LEARNERS,
      ),
    )
    .option(
      '--min-count <count>',
      'for the tree: minimum number of occurrences of a pattern (default: 30)',
      parseNonNegativeInteger,
    )
    .addOption(
      new Option('--show <name|file>', 'print a model instead of training one').conflicts([
        'output',
        'learner',
        'minCount',
      ]),
    )
    .addOption(createJsonOption());
  addReadingOptions(command)
    .addHelpText(
      'after',
      formatExamples(
        'termwise train indexed.jsonl --output law.model',
        'termwise train indexed.jsonl --learner tree --min-count 50',
        'termwise train --show book',
      ),
    )
    .action(runTrain);
}

async function runTrain(paths: string[], flags: TrainFlags): Promise<void> {
  const { output, show, learner, minCount } = flags;
  if (paths.length > 0 === (show !== undefined))
    throw new TermwiseError('usage', 'train: specify either a corpus path or --show, but not both.');
  if (show === undefined) {
    const writeModel = await prepareOutputFile(output, 'termwise term model');
    await writeModel(await trainModel(readDocuments(paths, getReadingOptions(flags)), { learner, minCount }));
  }
  // A bare "book" would mean the shipped model.
  const model = show ?? (/[./\\]/.test(output) ? output : `./${output}`);
  const description = await describeModel(model);
  await (flags.json ? printJson({ model, ...description }) : printLine(formatModelDescription(description)));
  if (show === undefined) printWarning(`The model is written. Use it with --model ${model}`);
}

function formatModelDescription({ patterns, effects }: ModelDescription): string {
  const patternRows = patterns.map(({ pattern, weight, marked, seen, examples: surfaceForms }) => [
    weight.toFixed(3),
    String(marked),
    String(seen),
    toSingleLine(surfaceForms.length ? `${pattern} (${surfaceForms.join('; ')})` : pattern),
  ]);
  const patternTable = alignColumns([['weight', 'marked', 'seen', 'pattern (examples)'], ...patternRows]).join('\n');
  if (!effects.length) return patternTable;
  const effectRows = effects.map(({ kind, tag, odds }) => [`×${odds.toFixed(2)}`, kind, tag]);
  return `${patternTable}\n\n${alignColumns([['odds', 'of a', 'with the tag'], ...effectRows]).join('\n')}`;
}
