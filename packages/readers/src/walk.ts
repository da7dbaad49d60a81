import { type Dirent, existsSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type DirectoryRules, type ExclusionReason, isExcludedName, type SelectionOptions } from './exclusion.ts';
import { getAncestors, getRelativeSegments } from './paths.ts';
import { createProblem, reportProblem, toProblem } from './problems.ts';
import type { ReadOptions } from './types.ts';

export interface WalkOptions extends Pick<ReadOptions, 'onProblem' | 'onIgnore' | 'signal'> {
  /** Returns true for the real path of a directory to exclude. */
  shouldSkipDirectory?: (path: string) => boolean;
  /** Returns the options that were set for the directory at an absolute path. */
  getSelection: (directory: string) => SelectionOptions | undefined;
}

export interface WalkRoot {
  /** The path shown in messages. */
  file: string;
  /** The absolute path that rules are matched against. */
  path: string;
  /** The rules within its parent. */
  parentRules: DirectoryRules;
}

/** Each path is a list of segments relative to the root. */
export interface WalkResult {
  files: { segments: string[]; stats: Stats; isIncluded: boolean }[];
  unreadable: string[][];
  excluded: { segments: string[]; reason: ExclusionReason }[];
}

/** Lists the regular files under `root`, each once regardless of symbolic links. */
export async function walkDirectory(root: WalkRoot, options: WalkOptions): Promise<WalkResult> {
  const result: WalkResult = { files: [], unreadable: [], excluded: [] };
  const realRoot = realpathSync(root.file);
  const visited = new Set<string>();
  const excludedRealPaths = new Set<string>();
  const links: [segments: string[], rules: DirectoryRules][] = [];

  /** @param resolvedPath The real path of an entry that is not a link. */
  async function visitEntry(segments: string[], rules: DirectoryRules, resolvedPath?: string): Promise<void> {
    const file = join(root.file, ...segments);
    const path = join(root.path, ...segments);
    try {
      const realPath = resolvedPath ?? realpathSync(file);
      // A link to an ancestor would form a cycle and include the root's siblings.
      if (visited.has(realPath) || (!resolvedPath && getRelativeSegments(realPath, realRoot))) return;
      const stats = statSync(realPath);
      const reason =
        segments.length > 0 &&
        (rules.getExclusionReason(path, stats.isDirectory()) ?? (!resolvedPath && checkLink(realPath, rules)));
      if (reason) {
        if (resolvedPath) excludedRealPaths.add(realPath);
        result.excluded.push({ segments, reason });
        return;
      }
      visited.add(realPath);
      if (stats.isFile()) result.files.push({ segments, stats, isIncluded: rules.isIncluded(path) });
      else if (!stats.isDirectory()) options.onIgnore?.(file);
      else if (!options.shouldSkipDirectory?.(realPath)) {
        await visitDirectory(segments, await rules.enterDirectory(path, options.getSelection(path)), realPath);
      }
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (!syscall) throw error;
      result.unreadable.push(segments);
      if (file.includes('\ufffd'))
        reportProblem(options, createProblem(file, undefined, 'its name is not UTF-8. Rename it.'));
      // A dangling link may point to an unmounted disk, so it is not an error and its documents remain.
      else if (code === 'ENOENT' || code === 'ELOOP') options.onIgnore?.(file);
      else reportProblem(options, toProblem(file, error));
    }
  }

  function checkLink(target: string, { followLinks }: DirectoryRules): ExclusionReason | undefined {
    if (getAncestors(target).some((ancestor) => excludedRealPaths.has(ancestor))) return 'exclude';
    return followLinks || getRelativeSegments(realRoot, target) ? undefined : 'link';
  }

  async function visitDirectory(segments: string[], rules: DirectoryRules, realPath: string): Promise<void> {
    await setImmediate();
    options.signal?.throwIfAborted();
    for (const entry of listEntries(realPath)) {
      if (entry.isSymbolicLink()) links.push([[...segments, entry.name], rules]);
      else await visitEntry([...segments, entry.name], rules, join(realPath, entry.name));
    }
  }

  await visitEntry([], root.parentRules, realRoot);
  // Links are visited last, so that a file's direct path takes precedence.
  for (const [segments, rules] of links) await visitEntry(segments, rules);
  const { compare } = new Intl.Collator('en', { numeric: true });
  result.files.sort(({ segments: a }, { segments: b }) => {
    const firstDifference = a.findIndex((segment, i) => segment !== b[i]);
    return compare(a[firstDifference], b[firstDifference]);
  });
  return result;
}

/** In a Maildir, the entries are its messages and its mailboxes, which may be hidden, but not the server's files. */
function listEntries(directory: string): Dirent[] {
  const entries = readdirSync(directory, { withFileTypes: true });
  if (!entries.some(({ name }) => name === 'cur') || !isMaildir(directory)) {
    return entries.filter(({ name }) => !isExcludedName(name));
  }
  return entries.filter(({ name }) =>
    isExcludedName(name)
      ? isMaildir(join(directory, name))
      : !/^(tmp|subscriptions|maildir\w+)$|^(dovecot|courier)/.test(name),
  );
}

export function isMaildir(directory: string): boolean {
  return existsSync(join(directory, 'cur')) && existsSync(join(directory, 'new'));
}
