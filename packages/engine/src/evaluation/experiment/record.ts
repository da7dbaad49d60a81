/** The record of an experiment, which is also an experiment file: executing it repeats the experiment. */
import { resolve } from 'node:path';
import type { ExperimentResult, TuningResult } from '@termwise/eval';
import { version } from '../../version.ts';
import type { IndexDescription } from '../run-record.ts';
import type { ExperimentDefinition } from './definition.ts';
import { toPortablePath, type Workspace } from './workspace.ts';

export const RECORD_FILE_NAME = 'record.json';

export interface ExperimentRecord {
  termwise: string;
  node: string;
  /** `directory` and `dataDirectory` are relative to the record. */
  directory: string;
  dataDirectory: string;
  experiment: ExperimentDefinition;
  /** The SHA-256 checksum of each input, by its path relative to the record. */
  checksums: Record<string, string>;
  indexes: (IndexDescription & { collection: string; options: object })[];
  tuning: TuningResult[];
  means: { collection: string; system: string; measure: string; mean: number }[];
}

export function isExperimentRecord(content: unknown): content is ExperimentRecord {
  const { termwise, directory, dataDirectory, checksums, means } = Object(content);
  const hasStrings = [termwise, directory, dataDirectory].every((value) => typeof value === 'string');
  return hasStrings && checksums instanceof Object && Array.isArray(means);
}

export function createRecord(
  { directory, outputDirectory, checksums }: Workspace,
  dataDirectory: string,
  definition: ExperimentDefinition,
  indexes: ExperimentRecord['indexes'],
  result: ExperimentResult,
): ExperimentRecord {
  const toRecordPath = (path: string): string => toPortablePath(outputDirectory, path);
  const collections = definition.collections.map((collection) => ({
    ...collection,
    index: removeCredentials(collection.index),
  }));
  return {
    termwise: version,
    node: process.versions.node,
    directory: toRecordPath(directory),
    dataDirectory: toRecordPath(dataDirectory),
    experiment: { ...definition, collections },
    checksums: Object.fromEntries([...checksums].map(([path, checksum]) => [toRecordPath(path), checksum]).sort()),
    indexes,
    tuning: result.tuning,
    means: result.collections.flatMap(({ name: collection, comparison }) =>
      comparison.measures.flatMap(({ name: measure, runs }) =>
        runs.map(({ run: system, mean }) => ({ collection, system, measure, mean })),
      ),
    ),
  };
}

function removeCredentials(location: string | undefined): string | undefined {
  return location?.replace(/^(https?:\/\/)[^/]*@/i, '$1');
}

/** Returns a message for each input, version and mean that differs between `previous` and its repetition. */
export function describeDifferences(
  previous: ExperimentRecord,
  previousDirectory: string,
  current: ExperimentRecord,
  { checksums }: Workspace,
): string[] {
  const messages =
    previous.termwise === version ? [] : [`The record is from Termwise ${previous.termwise}, not ${version}.`];
  for (const [relativePath, checksum] of Object.entries(previous.checksums)) {
    const path = resolve(previousDirectory, relativePath);
    if ((checksums.get(path) ?? checksum) !== checksum) messages.push(`${path} has changed since the record.`);
  }
  for (const { collection, system, measure, mean } of current.means) {
    const recorded = previous.means.find(
      (other) => other?.collection === collection && other.system === system && other.measure === measure,
    );
    if (recorded && recorded.mean !== mean) {
      messages.push(`${collection}: ${system}: ${measure} is ${mean}, but the record has ${recorded.mean}.`);
    }
  }
  return messages;
}
