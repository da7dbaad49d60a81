import { dirname, resolve } from 'node:path';
import { getErrorMessage, TermwiseError } from '@termwise/common';
import { readAllLines } from '@termwise/eval';
import { isNode, LineCounter, parseDocument } from 'yaml';
import { checkDefinition, type KeyPath } from './check-definition.ts';
import type { ExperimentDefinition } from './definition.ts';
import { type ExperimentRecord, isExperimentRecord } from './record.ts';
import { EXPERIMENT_SCHEMA } from './schema.ts';

export interface ExperimentFile {
  definition: ExperimentDefinition;
  /** The absolute directory that the systems' paths are relative to. */
  directory: string;
  /** The absolute directory that the collections' paths are relative to. */
  dataDirectory: string;
  /** Set if the file is the record of an earlier execution. */
  record?: ExperimentRecord;
}

/**
 * Reads and validates an experiment file or an experiment's record, in YAML or JSON.
 * @throws TermwiseError `not-found` if `path` does not exist, or `input` with the line of the first invalid value.
 */
export async function readExperimentFile(path: string): Promise<ExperimentFile> {
  const lineCounter = new LineCounter();
  const document = parseDocument((await readAllLines(path)).join('\n'), {
    lineCounter,
    merge: true,
    prettyErrors: false,
  });
  const createError = (offset: number, problem: string): TermwiseError =>
    new TermwiseError('input', `${path}, line ${lineCounter.linePos(offset).line}: ${problem.replace(/\.?$/, '.')}`);
  const [syntaxError] = document.errors;
  if (syntaxError) throw createError(syntaxError.pos[0], `invalid YAML: ${syntaxError.message}`);
  let content: unknown;
  try {
    content = document.toJS();
  } catch (error) {
    throw createError(0, `invalid YAML: ${getErrorMessage(error)}`);
  }

  const record = isExperimentRecord(content) ? content : undefined;
  const throwError = (keyPath: KeyPath, problem: string): never => {
    const fullPath = record ? ['experiment', ...keyPath] : keyPath;
    const node = fullPath.map((_, i) => document.getIn(fullPath.slice(0, i + 1), true)).findLast(isNode);
    const location = keyPath
      .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
      .join('')
      .slice(1);
    throw createError(node?.range?.[0] ?? 0, location ? `${location}: ${problem}` : problem);
  };
  const { data: definition, error } = EXPERIMENT_SCHEMA.safeParse(record?.experiment ?? content ?? {});
  if (!definition) {
    // A misspelled key also causes an issue about the missing one.
    const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
    const keyPath = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
    return throwError(
      keyPath,
      issue.message.replace(/^Invalid \w+: /, '').replace('received undefined', 'but it is missing'),
    );
  }
  checkDefinition(definition, throwError);
  const resolveDirectory = (relativePath = ''): string => resolve(dirname(path), relativePath);
  return {
    definition,
    directory: resolveDirectory(record?.directory),
    dataDirectory: resolveDirectory(record?.dataDirectory),
    record,
  };
}
