import { checkOptionNames, type OptionNames } from '@termwise/common';
import type { ExperimentResult } from '@termwise/eval';
import type { ExperimentOptions } from './experiment/options.ts';

const EXPERIMENT_OPTION_NAMES: OptionNames<ExperimentOptions> = {
  dataDirectory: true,
  outputDirectory: true,
  collections: true,
  systems: true,
  measures: true,
  allowCommands: true,
  rebuild: true,
  analyzeFailures: true,
  cutoff: true,
  onProgress: true,
  onWarning: true,
};

/**
 * Executes an experiment file: builds the missing indexes, tunes and runs each system on each collection, and compares
 * the runs. It writes the runs and a record to the output directory.
 * @throws TermwiseError `not-found` for a missing file; `input` for an invalid one; `usage` for an invalid option.
 * @example console.log(formatExperiment(await runExperiment('experiment.yaml'), 'markdown'));
 */
export async function runExperiment(path: string, options: ExperimentOptions = {}): Promise<ExperimentResult> {
  checkOptionNames(options, EXPERIMENT_OPTION_NAMES);
  // The YAML parser and the schema library would slow the start of every command.
  const { executeExperiment } = await import('./experiment/execute.ts');
  return executeExperiment(path, options);
}
