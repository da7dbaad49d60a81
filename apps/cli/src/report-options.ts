import type { ComparisonFormat } from '@termwise/engine';
import { type Command, Option } from 'commander';
import { createJsonOption, parsePositiveInteger } from './options.ts';
import { printJson, printLine, sanitizeForTerminal } from './output.ts';

export interface ReportFlags {
  format: ComparisonFormat | 'json';
  cutoff?: number;
  json?: boolean;
}

/** The output flags that `compare` and `experiment` share. */
export function addReportOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--format <name>', 'html is a report with charts and missed documents')
        .choices(['text', 'markdown', 'latex', 'html', 'json'])
        .default('text'),
    )
    .option(
      '--cutoff <rank>',
      'the report lists relevant documents below this rank (default: 10)',
      parsePositiveInteger,
    )
    .addOption(createJsonOption());
}

export function printReport<T>(
  result: T,
  formatResult: (result: T, format: ComparisonFormat) => string,
  { format, json }: ReportFlags,
): Promise<void> {
  return json || format === 'json' ? printJson(result) : printLine(sanitizeForTerminal(formatResult(result, format)));
}
