import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { TermwiseError } from '@termwise/common';
import type { Ignore } from 'ignore';
import { getAncestors, getRelativePath, getRelativeSegments } from './paths.ts';

/** Selects the files of a directory. Patterns have the syntax of `.gitignore`, and are relative to that directory. */
export interface SelectionOptions {
  /** Also reads these files, as plain text if they are in no other format: `['*.ts', 'Makefile']`. */
  include?: string[];
  /** Skips these files and directories: `['drafts/', '*.log']`. */
  exclude?: string[];
  /** Whether the files that `.gitignore` files list are skipped. Default: true. */
  gitignore?: boolean;
  /** Whether a symbolic link that leads outside the directory is followed. Default: false. */
  followLinks?: boolean;
}

export type ExclusionReason = 'exclude' | 'gitignore' | 'link';

interface Matcher {
  directory: string;
  patterns: Ignore;
}

/** Throws a `usage` error if `include` or `exclude` is not a list of patterns. */
export function checkSelectionOptions({ include, exclude }: SelectionOptions): void {
  for (const [name, patterns = []] of Object.entries({ include, exclude })) {
    if (Array.isArray(patterns) && patterns.every((pattern) => typeof pattern === 'string')) continue;
    const message = `${name} must be a list of patterns, such as ["*.log"], but is ${JSON.stringify(patterns)}.`;
    throw new TermwiseError('usage', message);
  }
}

/** Whether a directory entry is always excluded: hidden files, packages and Word's lock files. */
export function isExcludedName(name: string): boolean {
  return name.startsWith('.') || name.startsWith('~$') || name === 'node_modules' || name === '__MACOSX';
}

/** Whether a path is always excluded. The mailboxes of a Maildir, such as `.Sent`, are hidden but not excluded. */
export function isExcludedPath(segments: string[]): boolean {
  return segments.some((name, i) => isExcludedName(name) && !(name[0] === '.' && /^(cur|new)$/.test(segments[i + 1])));
}

/** Adds the equivalent, relative to `directory`, of each pattern that is a path from the working directory. */
export function resolvePatterns(patterns: string[], directory: string): string[] {
  return patterns.flatMap((pattern) => {
    const segments = /\/./.test(pattern) ? getRelativeSegments(resolve(directory), resolve(pattern)) : undefined;
    const anchoredPattern = segments?.length ? `/${segments.join('/')}` : undefined;
    return anchoredPattern && anchoredPattern !== `/${pattern}` ? [pattern, anchoredPattern] : [pattern];
  });
}

/** The selection rules that apply within one directory: its own, and those of its ancestors. Immutable. */
export class DirectoryRules {
  readonly followLinks: boolean;
  private readonly usesGitignore: boolean;
  /** Each list is ordered from the innermost directory to the outermost. */
  private readonly matchers: Record<'include' | 'exclude' | 'gitignore', Matcher[]>;

  constructor(parent?: DirectoryRules, options: SelectionOptions = {}) {
    this.followLinks = options.followLinks ?? parent?.followLinks ?? false;
    this.usesGitignore = options.gitignore ?? parent?.usesGitignore ?? true;
    this.matchers = { include: [], exclude: [], gitignore: [], ...parent?.matchers };
  }

  /** Returns the rules within `directory`, a child of this directory. */
  async enterDirectory(
    directory: string,
    options: SelectionOptions = {},
    readsGitignore = true,
  ): Promise<DirectoryRules> {
    const rules = new DirectoryRules(this, options);
    // As in git, a nested repository has only its own rules.
    if (existsSync(join(directory, '.git'))) rules.matchers.gitignore = [];
    const patternLists = { ...options, gitignore: readsGitignore ? readGitignore(directory) : undefined };
    for (const kind of ['include', 'exclude', 'gitignore'] as const) {
      if (!patternLists[kind]?.length) continue;
      const { default: createMatcher } = await import('ignore');
      const patterns = createMatcher({ ignorecase: kind !== 'gitignore', allowRelativePaths: true });
      rules.matchers[kind] = [{ directory, patterns: patterns.add(patternLists[kind]) }, ...rules.matchers[kind]];
    }
    return rules;
  }

  /** Returns these rules without the `.gitignore` files read so far. */
  clearGitignore(): DirectoryRules {
    const rules = new DirectoryRules(this);
    rules.matchers.gitignore = [];
    return rules;
  }

  isIncluded(path: string): boolean {
    return isMatch(this.matchers.include, path, false);
  }

  getExclusionReason(path: string, isDirectory: boolean): ExclusionReason | undefined {
    if (isMatch(this.matchers.exclude, path, isDirectory)) return 'exclude';
    return this.usesGitignore && isMatch(this.matchers.gitignore, path, isDirectory) ? 'gitignore' : undefined;
  }
}

/**
 * Returns the rules within `directory`. It reads `.gitignore` files from the root of the repository or, outside a
 * repository, from `base`.
 */
export async function loadRules(
  directory: string,
  base: string,
  getOptions: (directory: string) => SelectionOptions | undefined,
): Promise<DirectoryRules> {
  const ancestors = getAncestors(directory);
  const repositoryDepth = ancestors.findIndex((ancestor) => existsSync(join(ancestor, '.git')));
  const maxDepth = repositoryDepth >= 0 ? repositoryDepth : Math.max(0, ancestors.indexOf(base));
  let rules = new DirectoryRules();
  for (const [depth, ancestor] of [...ancestors.entries()].reverse()) {
    rules = await rules.enterDirectory(ancestor, getOptions(ancestor), depth <= maxDepth);
  }
  return rules;
}

function readGitignore(directory: string): string[] | undefined {
  const file = join(directory, '.gitignore');
  return existsSync(file)
    ? readFileSync(file, 'utf8')
        .replace(/^\ufeff/, '')
        .split(/\r?\n/)
    : undefined;
}

/** The innermost matcher that has a pattern for `path` decides. */
function isMatch(matchers: Matcher[], path: string, isDirectory: boolean): boolean {
  for (const { directory, patterns } of matchers) {
    const relativePath = getRelativePath(directory, path);
    const { ignored, unignored } = patterns.test(isDirectory ? `${relativePath}/` : relativePath);
    if (ignored || unignored) return ignored;
  }
  return false;
}
