/** The runs of other engines: existing files, and the output of commands. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { getErrorMessage, TermwiseError } from '@termwise/common';
import { type Run, readRun } from '@termwise/eval';
import type { Collection } from './collection.ts';
import { createCacheKey, type Workspace } from './workspace.ts';

const MAX_STDERR_LENGTH = 2000;

/** Returns the absolute path of a system's run file for `collection`. */
export function resolveRunPath(workspace: Workspace, collection: Collection, template: string): string {
  return resolve(workspace.directory, expandPlaceholders(template, collection));
}

export async function readRunFile(workspace: Workspace, collection: Collection, template: string): Promise<Run> {
  const path = resolveRunPath(workspace, collection, template);
  await workspace.getChecksum(path);
  return readRun(path, { onWarning: workspace.reportWarning });
}

/**
 * Returns the run that `command` prints. It is cached until the arguments, the files that they name, or the collection
 * change. The command is executed without a shell, in the experiment file's directory.
 */
export async function readCommandRun(workspace: Workspace, collection: Collection, command: string[]): Promise<Run> {
  const { name, documentPaths, topicsPath } = collection;
  const args = command.flatMap((argument) =>
    argument === '{documents}' ? documentPaths : expandPlaceholders(String(argument), collection),
  );
  const argumentFiles = args
    .map((argument) => resolve(workspace.directory, argument))
    .filter((path) => existsSync(path) && statSync(path).isFile());
  const inputPaths = [...documentPaths, ...(topicsPath ? [topicsPath] : []), ...argumentFiles];
  const checksums = await Promise.all(inputPaths.map((path) => workspace.getChecksum(path)));
  const path = workspace.getOutputPath('commands', `${name}-${createCacheKey([args, checksums])}.run`);
  if (!workspace.mayReuse(path)) await workspace.writeFile(path, await executeCommand(args, workspace.directory));
  try {
    return await readRun(path, { onWarning: workspace.reportWarning });
  } catch (error) {
    await rm(path);
    throw new TermwiseError('input', getErrorMessage(error).replace(path, `The output of "${args.join(' ')}"`));
  }
}

function expandPlaceholders(template: string, { name, directory, topicsPath = '' }: Collection): string {
  const values: Record<string, string> = { collection: name, directory, topics: topicsPath };
  return template.replace(/\{(collection|directory|topics)\}/g, (_, key) => values[key]);
}

async function executeCommand([program, ...args]: string[], cwd: string): Promise<Buffer> {
  const createError = (cause: string): TermwiseError =>
    new TermwiseError('failed', `The command "${[program, ...args].join(' ')}" failed: ${cause}`);
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [exitCode, signal]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]).catch((error) => Promise.reject(createError(`${getErrorMessage(error)}. Check that the program is installed.`)));
  if (exitCode !== 0)
    throw createError(`exit status ${exitCode ?? signal}.\n${stderr.slice(-MAX_STDERR_LENGTH).trim()}`);
  return stdout;
}
