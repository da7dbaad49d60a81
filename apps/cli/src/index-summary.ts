import type { FieldStats, IndexStats } from '@termwise/client';
import { getExtension, type IndexFilesResult, type SourceChange } from '@termwise/engine';
import { formatCount } from './number-format.ts';

/** Formats the result of `index`, as lines. */
export function formatSummary(result: IndexFilesResult, dryRun = false): string[] {
  const { added, replaced, deleted, unchanged, skipped, passedOver, excluded, changes } = result;
  const countLabels = Object.entries({ added, replaced, deleted, unchanged })
    .filter(([name, count]) => count > 0 || (name === 'added' && replaced + deleted + unchanged === 0))
    .map(([name, count], i) => `${i === 0 ? formatCount(count, 'document') : count.toLocaleString('en')} ${name}`);
  return [
    ...(dryRun ? changes.map(formatChange) : []),
    `${dryRun ? 'Dry run, nothing changed. Expected result: ' : ''}${countLabels.join(', ')}.`,
    ...(passedOver.length > 0 ? [formatIgnoredFiles(passedOver)] : []),
    ...formatExclusions(excluded),
    ...formatRetainedDocuments(changes),
    ...(skipped > 0 ? [`${formatCount(skipped, 'problem')}, listed above. The remaining input was read.`] : []),
  ];
}

export function formatFieldLists(fields: FieldStats[]): string[] {
  const searched = fields
    .filter(({ boost }) => boost > 0)
    .map(({ name, boost }) => (boost === 1 ? name : `${name}^${boost}`));
  const stored = fields.filter(({ name, boost }) => boost === 0 && !name.startsWith('$')).map(({ name }) => name);
  return [
    ...(searched.length > 0 ? [`Searched fields: ${searched.join(', ')}`] : []),
    ...(stored.length > 0 ? [`Stored only: ${stored.join(', ')}`] : []),
  ];
}

function formatChange({ source, change, ...counts }: SourceChange): string {
  const countLabels = Object.entries(counts).flatMap(([name, count]) =>
    count > 0 ? `${count.toLocaleString('en')} ${name}` : [],
  );
  return `${change.padEnd(8)} ${source} (${countLabels.join(', ')})`;
}

function formatIgnoredFiles(files: string[]): string {
  const extensionCounts = new Map<string, number>();
  for (const extension of files.map(getExtension))
    extensionCounts.set(extension, (extensionCounts.get(extension) ?? 0) + 1);
  const extensionLabels = [...extensionCounts]
    .sort((a, b) => b[1] - a[1])
    .map(([extension, count]) => `${count} ${extension ? `.${extension}` : 'with no extension'}`);
  const labels =
    files.length <= 3 ? files : [...extensionLabels.slice(0, 8), ...(extensionCounts.size > 8 ? ['others'] : [])];
  return `Ignored ${formatCount(files.length, 'file')} (empty or in an unsupported format): ${labels.join(', ')}.`;
}

function formatExclusions(excluded: IndexFilesResult['excluded']): string[] {
  const descriptions = {
    exclude: ['path', 'matching --exclude', ''],
    gitignore: ['path', 'listed in .gitignore', ''],
    link: ['link', 'leading outside the directory', ' Add --follow-links to follow such links.'],
  };
  return Object.entries(descriptions).flatMap(([reason, [noun, description, remedy]]) => {
    const files = excluded.flatMap((exclusion) => (exclusion.reason === reason ? exclusion.file : []));
    const examples = files.slice(0, 3).join(', ') + (files.length > 3 ? ' and others' : '');
    return files.length > 0 ? `Skipped ${formatCount(files.length, noun)} ${description}: ${examples}.${remedy}` : [];
  });
}

function formatRetainedDocuments(changes: SourceChange[]): string[] {
  const formatLine = (
    isSourceMissing: boolean,
    formatMessage: (countLabel: string, sources: string) => string,
  ): string[] => {
    const matches = changes.filter(({ change, kept }) => kept > 0 && (change === 'gone') === isSourceMissing);
    if (matches.length === 0) return [];
    const otherFiles = matches.length > 1 ? ` and ${formatCount(matches.length - 1, 'other file')}` : '';
    const countLabel = formatCount(
      matches.reduce((sum, change) => sum + change.kept, 0),
      'document',
    );
    return [`${formatMessage(countLabel, matches[0].source + otherFiles)} Add --prune to delete them.`];
  };
  return [
    ...formatLine(
      true,
      (countLabel, sources) =>
        `Retained ${countLabel} from ${sources}, missing here but perhaps on another disk or machine.`,
    ),
    ...formatLine(
      false,
      (countLabel, sources) => `Retained ${countLabel} no longer in ${sources}, which may be truncated.`,
    ),
  ];
}

export function formatEmbeddingModel({ embeddingModel: model }: Pick<IndexStats, 'embeddingModel'>): string[] {
  return model ? [`Embeddings: ${model.dimensions} dimensions, from ${model.name}`] : [];
}
