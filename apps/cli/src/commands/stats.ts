import type { IndexStats } from '@termwise/client';
import { listSources, type Source } from '@termwise/engine';
import type { Command } from 'commander';
import { formatEmbeddingModel, formatFieldLists } from '../index-summary.ts';
import { formatBytes, formatCount } from '../number-format.ts';
import { createIndexOption, createJsonOption, formatExamples, withIndex } from '../options.ts';
import { printJson, printLine, sanitizeForTerminal } from '../output.ts';

const DEFAULT_SOURCE_LIMIT = 20;

export function addStatsCommand(program: Command): void {
  program
    .command('stats')
    .summary("show an index's counts, size, fields and sources")
    .description("Shows an index's counts, size and fields, and its source files, flagging missing ones.")
    .addOption(createIndexOption())
    .option('--sources', `list every source, not only ${DEFAULT_SOURCE_LIMIT}`)
    .addOption(createJsonOption())
    .addHelpText('after', formatExamples('termwise stats', 'termwise stats --sources | grep missing'))
    .action(async (flags: { index: string; sources?: boolean; json?: boolean }) => {
      const [stats, sources] = await withIndex(flags.index, (index) =>
        Promise.all([index.stats(), listSources(index)]),
      );
      if (flags.json) return printJson({ ...stats, sources });
      const lines = [
        ...formatStats(stats),
        ...formatSources(sources, flags.sources ? sources.length : DEFAULT_SOURCE_LIMIT),
      ];
      return printLine(sanitizeForTerminal(lines.join('\n')));
    });
}

function formatStats({
  documents,
  words,
  bytes,
  segments,
  deleted,
  language,
  model,
  embeddingModel,
  format,
  fields,
}: IndexStats): string[] {
  const deletedNote =
    deleted > 0 ? `, with ${formatCount(deleted, 'deleted document')} that "termwise compact" would remove` : '';
  return [
    `${formatCount(documents, 'document')}, ${formatCount(words, 'word')}`,
    `${formatBytes(bytes)} in ${formatCount(segments, 'segment')}${deletedNote}`,
    `Language ${language}, model ${model}, format ${format}`,
    ...formatEmbeddingModel({ embeddingModel }),
    ...formatFieldLists(fields),
  ];
}

function formatSources(sources: Source[], limit: number): string[] {
  if (sources.length === 0) return [];
  const missing = sources.filter((source) => source.missing);
  const listedSources = [...missing, ...sources.filter((source) => !source.missing)].slice(0, limit);
  const lines = listedSources.map(({ source, documents, missing }) => {
    const note = missing ? '  (missing)' : source === '-' ? '  (standard input)' : '';
    return `${documents.toLocaleString('en').padStart(11)}  ${source}${note}`;
  });
  if (listedSources.length < sources.length)
    lines.push(`and ${(sources.length - limit).toLocaleString('en')} more, which --sources lists.`);
  if (missing.length > 0)
    lines.push('To remove a missing source, index its directory again or run "termwise delete --source <path>".');
  return [
    '',
    `${formatCount(sources.length, 'source')}${missing.length > 0 ? `, ${missing.length} missing` : ''}:`,
    ...lines,
  ];
}
