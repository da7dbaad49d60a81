import { createReadStream, lstatSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { TermwiseError } from '@termwise/common';
import { SiteBanners } from './banners.ts';
import {
  DirectoryRules,
  type ExclusionReason,
  loadRules,
  resolvePatterns,
  type SelectionOptions,
} from './exclusion.ts';
import { getAncestors, getRelativePath, getRelativeSegments } from './paths.ts';
import { toProblem } from './problems.ts';
import type { ByteStream, Input } from './types.ts';
import { type WalkOptions, walkDirectory } from './walk.ts';

/** The path of standard input, and the `$source` of every document read from a pipe. */
export const PIPE_SOURCE = '-';

export interface FileInput extends Input {
  source: string;
  /** Undefined for a pipe. */
  stats?: Stats;
}

export interface Exclusion {
  /** The path shown in messages. */
  file: string;
  reason: ExclusionReason;
}

/** All paths are absolute, and consistent with each file's `source`. */
export interface FileListing {
  files: FileInput[];
  directories: string[];
  /** The unreadable entries in `directories`. */
  unreadable: string[];
  excluded: Map<string, Exclusion>;
  /** The input paths that a listing of their parent would exclude: links, and paths that `.gitignore` lists. */
  unlistedPaths: string[];
}

export interface FindOptions extends Partial<WalkOptions>, SelectionOptions {
  /** The real path of the directory that each `source` is relative to. */
  base: string;
}

/** Throws a `not-found` error if one of `paths` does not exist, or an `input` error if it is inaccessible. */
export function checkPaths(paths: string[]): void {
  for (const path of paths) if (path !== PIPE_SOURCE) statInputPath(path);
}

function statInputPath(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    if (!/^(ENOENT|ENOTDIR)$/.test(String((error as NodeJS.ErrnoException).code))) {
      throw new TermwiseError('input', toProblem(path, error).message);
    }
    throw new TermwiseError('not-found', `${path}: no such file or directory. Check the path.`);
  }
}

/** Returns the absolute path of an input and its status, or `undefined` for a pipe. */
export function resolveInputPath(file: string, base: string): { path: string; stats: Stats } | undefined {
  const stats = file === PIPE_SOURCE ? undefined : statInputPath(file);
  const isPipe = !stats || !(stats.isDirectory() || (stats.isFile() && !file.startsWith('/dev/')));
  return isPipe ? undefined : { path: resolveAgainstBase(file, base), stats };
}

/** Returns the selection options among `options`, with their patterns relative to `directory`. */
export function resolveSelection(options: SelectionOptions, directory: string): SelectionOptions {
  const { include, exclude, gitignore, followLinks } = options;
  return {
    include: include && resolvePatterns(include, directory),
    exclude: exclude && resolvePatterns(exclude, directory),
    gitignore,
    followLinks,
  };
}

/** Lists the files in `paths`, expanding directories in natural order: `2.txt` before `10.txt`. */
export async function findFiles(paths: string[], options: FindOptions): Promise<FileListing> {
  const { base, signal } = options;
  const listing: FileListing = { files: [], directories: [], unreadable: [], excluded: new Map(), unlistedPaths: [] };
  const sources = new Set<string>();
  const banners = new SiteBanners();
  const rulesByDirectory = new Map<string, DirectoryRules>();
  const workingRules = await new DirectoryRules().enterDirectory(process.cwd(), resolveSelection(options, '.'), false);

  function addFile(
    file: string,
    path: string,
    stats: Stats,
    flags: Pick<Input, 'isExplicit' | 'isIncluded' | 'getBanners'>,
  ): void {
    const source = getRelativePath(base, path);
    if (sources.has(source)) return;
    sources.add(source);
    const openBytes = (): ByteStream => readFileBytes(file, stats.size);
    listing.files.push({ file, name: source, source, stats, modified: stats.mtime.toJSON(), openBytes, ...flags });
  }

  for (const file of new Set(paths)) {
    const input = resolveInputPath(file, base);
    if (!input) {
      listing.files.push(createPipeInput(file, signal));
      continue;
    }
    const { path, stats } = input;
    const selection = resolveSelection(options, file);
    const { getSelection = (directory) => (directory === path ? selection : undefined) } = options;
    let parentRules = rulesByDirectory.get(dirname(path)) ?? (await loadRules(dirname(path), base, getSelection));
    rulesByDirectory.set(dirname(path), parentRules);
    const isIgnored =
      path !== dirname(path) && parentRules.getExclusionReason(path, stats.isDirectory()) === 'gitignore';
    if (isIgnored) parentRules = parentRules.clearGitignore();
    if (isIgnored || lstatSync(resolve(file)).isSymbolicLink()) listing.unlistedPaths.push(path);
    if (stats.isFile()) {
      // A shell expands `*.md` to explicit paths, to which `exclude` must still apply.
      if (workingRules.getExclusionReason(resolve(file), false))
        listing.excluded.set(path, { file, reason: 'exclude' });
      else
        addFile(file, path, stats, {
          isExplicit: true,
          isIncluded: parentRules.isIncluded(path) || workingRules.isIncluded(resolve(file)),
          getBanners: banners.addSinglePage(path),
        });
      continue;
    }
    listing.directories.push(path);
    const { files, unreadable, excluded } = await walkDirectory(
      { file, path, parentRules },
      { ...options, getSelection },
    );
    for (const { segments, stats, isIncluded } of files) {
      const getBanners = banners.addPage(path, segments);
      addFile(join(file, ...segments), join(path, ...segments), stats, { isExplicit: false, isIncluded, getBanners });
    }
    for (const segments of unreadable) listing.unreadable.push(join(path, ...segments));
    for (const { segments, reason } of excluded) {
      listing.excluded.set(join(path, ...segments), { file: join(file, ...segments), reason });
    }
  }
  return listing;
}

/** Resolves the symbolic links in ancestors of `base`, so that a file has one source path. Other links remain. */
function resolveAgainstBase(file: string, base: string): string {
  const path = resolve(file);
  for (const ancestor of getAncestors(path).slice(0, -1)) {
    const realPath = realpathSync(ancestor);
    if (getRelativeSegments(realPath, base)) return join(realPath, relative(ancestor, path));
  }
  return path;
}

/** For a small file, `readFileSync` is several times faster than a stream. */
async function* readFileBytes(file: string, size: number): ByteStream {
  await setImmediate();
  if (size <= 1 << 18) yield readFileSync(file);
  else yield* createReadStream(file, { highWaterMark: 1 << 18 });
}

function createPipeInput(path: string, signal?: AbortSignal): FileInput {
  const openPipe = (): ByteStream => {
    const stream = path === PIPE_SOURCE ? process.stdin : createReadStream(path);
    return signal ? addAbortSignal(signal, stream) : stream;
  };
  const file = path === PIPE_SOURCE ? 'standard input' : path;
  return { file, name: 'stdin', source: PIPE_SOURCE, isExplicit: true, isPipe: true, openBytes: openPipe };
}
