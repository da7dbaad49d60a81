import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { OpenOptions, SearchIndex } from '@termwise/client';
import { TermwiseError } from '@termwise/common';
import { readDocuments } from '@termwise/readers';
import { openIndex } from '../../open-index.ts';
import { version } from '../../version.ts';
import type { Collection } from './collection.ts';
import { createCacheKey, toPortablePath, type Workspace } from './workspace.ts';

/**
 * Opens the index of `collection` for `indexOptions`. It is built if it is missing, or if the documents, the model or
 * the version of Termwise have changed.
 */
export async function openCollectionIndex(
  workspace: Workspace,
  collection: Collection,
  indexOptions: OpenOptions,
): Promise<SearchIndex> {
  const { name, directory, documentPaths, indexLocation, read } = collection;
  if (indexLocation) return openIndex(indexLocation, { create: false });
  const { options, checksums } = await workspace.resolveModelPaths(indexOptions);
  for (const path of documentPaths) checksums.push(toPortablePath(directory, path), await workspace.getChecksum(path));

  const cacheDirectory = workspace.getOutputPath('indexes', `${name}-${createCacheKey(indexOptions)}`);
  // The log is written last, so it also shows that the build was completed.
  const logPath = join(cacheDirectory, `build-${createCacheKey([version, checksums, read])}.log`);
  const isBuilt = workspace.mayReuse(logPath);
  if (!isBuilt) await rm(cacheDirectory, { recursive: true, force: true });
  const index = await openIndex(join(cacheDirectory, 'index'), { ...options, create: !isBuilt });
  try {
    if (!isBuilt) {
      workspace.options.onProgress?.(`${name}: indexing`);
      await workspace.writeFile(logPath, (await addDocuments(index, collection)).join('\n'));
    }
    for (const warning of (await readFile(logPath, 'utf8')).split('\n')) if (warning) workspace.reportWarning(warning);
    return index;
  } catch (error) {
    await index.close();
    throw error;
  }
}

/** Returns the warnings about skipped records and duplicate ids. */
async function addDocuments(
  index: SearchIndex,
  { name, directory, documentPaths, read }: Collection,
): Promise<string[]> {
  const warnings: string[] = [];
  const documents = readDocuments(documentPaths, {
    ...read,
    base: directory,
    onProblem: ({ message }) => warnings.push(message),
  });
  const { added, replaced } = await index.add(documents, { batches: true });
  if (added === 0)
    throw new TermwiseError('input', warnings[0] ?? `Collection ${name} has no documents. Check its paths.`);
  if (replaced > 0) warnings.push(`${name}: ${replaced} documents were replaced by later ones with the same id.`);
  return warnings;
}
