import { FUSION_METHODS, type FuseRunsOptions, fuseRuns, NORMALIZATIONS } from '@termwise/engine';
import { type Command, Option } from 'commander';
import { createJsonOption, formatExamples, parseDecimal, parsePositiveInteger } from '../options.ts';
import { printWarning } from '../output.ts';
import { printRunTopic, readRunsWithUniqueNames } from '../run-files.ts';

interface FuseFlags extends Omit<FuseRunsOptions, 'onWarning'> {
  tag?: string;
  json?: boolean;
}

export function addFuseCommand(program: Command): void {
  program
    .command('fuse')
    .description('combine runs into one, by their ranks or their normalized scores')
    .argument('<run...>', 'two or more runs: TREC, MS MARCO or JSON')
    .addOption(new Option('--method <name>', 'rrf (reciprocal rank fusion) by default').choices(FUSION_METHODS))
    .option('--k <number>', 'the rank constant of rrf (default: 60)', parseDecimal)
    .addOption(
      new Option('--normalization <name>', 'for the other methods; min-max by default').choices(NORMALIZATIONS),
    )
    .option('--weights <list>', 'one weight per run, such as 0.3,0.7', (list) => list.split(',').map(parseDecimal))
    .option('--depth <n>', 'the maximum number of documents per topic (default: 1000)', parsePositiveInteger)
    .option('--tag <name>', "the run's name, in its last column (default: the method)")
    .addOption(createJsonOption())
    .addHelpText(
      'after',
      formatExamples(
        'termwise fuse stw.run dense.run > rrf.run',
        'termwise fuse stw.run dense.run --method combmnz --normalization zmuv > combmnz.run',
        'termwise fuse stw.run dense.run --method wsum --weights 0.3,0.7 > weighted.run',
      ),
    )
    .action(async (paths: string[], { tag, json, ...options }: FuseFlags) => {
      const run = fuseRuns(await readRunsWithUniqueNames(paths), { ...options, onWarning: printWarning });
      for (const [topic, scores] of run.topics) await printRunTopic(topic, scores, tag || run.name, json);
    });
}
