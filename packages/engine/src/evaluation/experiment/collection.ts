import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { TermwiseError } from '@termwise/common';
import { encodeKeys, encodeTrecId, type Judgments, readJudgments, readTopics, type Topic } from '@termwise/eval';
import { checkPaths } from '@termwise/readers';
import { isUrl } from '../../sync/source-paths.ts';
import type { CollectionDefinition } from './definition.ts';

/** A collection with absolute paths, and with its topics and judgments loaded. */
export interface Collection extends Pick<CollectionDefinition, 'name' | 'relevanceLevel' | 'read'> {
  directory: string;
  documentPaths: string[];
  indexLocation?: string;
  topicsPath?: string;
  qrelsPath: string;
  /** The judged topics only. */
  topics: Topic[];
  judgments: Judgments;
}

/** The default files of a collection's directory, in order of preference. They include BEIR's layout. */
const DEFAULT_FILES = {
  documents: ['corpus.jsonl', 'corpus.jsonl.gz'],
  topics: ['queries.jsonl', 'queries.tsv', 'topics.txt'],
  qrels: ['qrels.txt', 'qrels/test.tsv'],
};

/**
 * @param requiresSearch Whether the collection needs documents and topics. Run files need only judgments.
 * @throws TermwiseError `not-found` for a missing file, or `input` for an invalid one.
 */
export async function loadCollection(
  definition: CollectionDefinition,
  dataDirectory: string,
  requiresSearch: boolean,
  onWarning?: (message: string) => void,
): Promise<Collection> {
  const { name, relevanceLevel, read, index, topicFields: fields, renumber } = definition;
  const directory = resolve(dataDirectory, definition.directory ?? '');
  const findDefaultFile = (key: keyof typeof DEFAULT_FILES): string | undefined =>
    DEFAULT_FILES[key].map((file) => resolve(directory, file)).find(existsSync);
  const throwMissingFile = (key: keyof typeof DEFAULT_FILES): never => {
    const problem = existsSync(directory) ? `has no ${DEFAULT_FILES[key].join(' or ')}` : 'does not exist';
    throw new TermwiseError('not-found', `Collection ${name}: ${directory} ${problem}. Set its ${key}, or --data.`);
  };
  const resolveFile = (key: 'topics' | 'qrels'): string | undefined =>
    definition[key] ? resolve(directory, definition[key]) : findDefaultFile(key);

  const qrelsPath = resolveFile('qrels') ?? throwMissingFile('qrels');
  const topicsPath = resolveFile('topics') ?? (requiresSearch ? throwMissingFile('topics') : undefined);
  const documentPaths =
    index || !requiresSearch
      ? []
      : (definition.documents?.map((path) => resolve(directory, path)) ?? [
          findDefaultFile('documents') ?? throwMissingFile('documents'),
        ]);
  checkPaths(documentPaths);

  const judgments = encodeKeys(await readJudgments(qrelsPath, { onWarning }));
  const allTopics = topicsPath ? await readTopics(topicsPath, { fields, renumber, onWarning }) : [];
  const topics = allTopics
    .map(({ id, text }) => ({ id: encodeTrecId(id), text }))
    .filter(({ id }) => judgments.has(id));
  if (topicsPath && topics.length === 0) {
    throw new TermwiseError('input', `No topic of ${topicsPath} is judged in ${qrelsPath}. Use the same topic ids.`);
  }
  const indexLocation = index && !isUrl(index) ? resolve(directory, index) : index;
  return {
    name,
    relevanceLevel,
    read,
    directory,
    documentPaths,
    indexLocation,
    topicsPath,
    qrelsPath,
    topics,
    judgments,
  };
}
