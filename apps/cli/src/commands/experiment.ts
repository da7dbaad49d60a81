import { type ExperimentOptions, formatExperiment, runExperiment } from '@termwise/engine';
import type { Command } from 'commander';
import { createMeasureOption } from '../measure-options.ts';
import { formatExamples } from '../options.ts';
import { printWarning } from '../output.ts';
import { addReportOptions, printReport, type ReportFlags } from '../report-options.ts';

interface ExperimentFlags
  extends ReportFlags,
    Pick<ExperimentOptions, 'collections' | 'systems' | 'allowCommands' | 'rebuild'> {
  data?: string;
  output?: string;
  measure?: string[];
  quiet?: boolean;
}

export function addExperimentCommand(program: Command): void {
  const splitNames = (list: string): string[] => list.split(',').map((name) => name.trim());
  const command = program
    .command('experiment')
    .description('index, run, tune and compare systems on several collections, as one table')
    .argument('<file>', "an experiment file in YAML or JSON, or an experiment's record.json")
    .option('--data <directory>', "the base of the collections' paths (default: the file's directory)")
    .option('--output <directory>', 'for the indexes, runs and record (default: <name>-output beside the file)')
    .option('--collections <names>', 'evaluate only these collections', splitNames)
    .option('--systems <names>', 'evaluate only these systems', splitNames)
    .addOption(createMeasureOption('those of the file'))
    .option('--allow-commands', "execute the file's commands")
    .option('--rebuild', 'rebuild the indexes and repeat the commands')
    .option('--quiet', 'print no progress messages');
  addReportOptions(command)
    .addHelpText(
      'after',
      formatExamples(
        'termwise experiment ranking.yaml',
        'termwise experiment ranking.yaml --data beir --systems bm25,stw --format latex',
        'termwise experiment ranking-output/record.json',
      ),
    )
    .action(async (path: string, flags: ExperimentFlags) => {
      const { collections, systems, allowCommands, rebuild, cutoff } = flags;
      const result = await runExperiment(path, {
        ...{ collections, systems, allowCommands, rebuild, cutoff },
        dataDirectory: flags.data,
        outputDirectory: flags.output,
        measures: flags.measure,
        analyzeFailures: flags.format === 'html' || cutoff !== undefined,
        onProgress: flags.quiet ? undefined : printWarning,
        onWarning: printWarning,
      });
      await printReport(result, formatExperiment, flags);
    });
}
