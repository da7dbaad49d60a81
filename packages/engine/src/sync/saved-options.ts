import { resolve } from 'node:path';
import type { SourceStats } from '@termwise/client';
import {
  getAncestors,
  getRelativePath,
  type ReadOptions,
  resolveInputPath,
  resolveSelection,
  type SelectionOptions,
} from '@termwise/readers';
import { parseStamp } from './fingerprints.ts';
import type { IndexFilesOptions } from './options.ts';

export type FileReadOptions = Pick<ReadOptions, 'idField' | 'titleField' | 'textField' | 'format' | 'encoding'>;

interface PathOptions extends FileReadOptions, SelectionOptions {
  /** Set if the path was indexed explicitly although a listing of its parent excludes it. */
  isUnlisted?: boolean;
}

/**
 * The options that each input path was indexed with. They apply to the files under that path in later runs, including
 * new files. Each file's `$stamp` has the options of its ancestors.
 */
export class SavedOptions {
  private readonly base: string;
  /** Keyed by absolute path. */
  private readonly optionsByPath = new Map<string, PathOptions>();

  constructor(base: string, sources: SourceStats[]) {
    this.base = base;
    const stampCounts = new Map<string, number>();
    for (const { savedOptions } of sources.flatMap(({ stamps }) => stamps.map(parseStamp))) {
      if (savedOptions) stampCounts.set(savedOptions, (stampCounts.get(savedOptions) ?? 0) + 1);
    }
    // A file that has become unreadable retains outdated options, so the most frequent ones are applied last.
    for (const [json] of [...stampCounts].sort((a, b) => a[1] - b[1])) {
      for (const [source, options] of parseSavedOptions(json)) this.optionsByPath.set(resolve(base, source), options);
    }
  }

  /** Saves the options of a run for its `paths`. An option that is not set retains its saved value. */
  applyRunOptions(paths: string[], runOptions: IndexFilesOptions): void {
    const readOptions = removeUndefined(selectReadOptions(runOptions));
    const inputs = paths.flatMap((file) => {
      const input = resolveInputPath(file, this.base);
      return input ? { ...input, file } : [];
    });
    const inputPaths = new Set(inputs.map(({ path }) => path));
    const { gitignore, followLinks } = runOptions;
    const overriddenNames = Object.keys(removeUndefined({ ...readOptions, gitignore, followLinks }));
    for (const [path, options] of this.optionsByPath) {
      if (!getAncestors(path).some((ancestor) => inputPaths.has(ancestor))) continue;
      for (const name of runOptions.resetOptions ? Object.keys(options) : overriddenNames) {
        delete options[name as keyof PathOptions];
      }
    }
    for (const { file, path, stats } of inputs) {
      this.addOptions(path, { ...readOptions, ...(stats.isDirectory() && resolveSelection(runOptions, file)) });
    }
  }

  addOptions(path: string, options: PathOptions): void {
    const definedOptions = removeUndefined(options);
    if (Object.keys(definedOptions).length === 0) return;
    this.optionsByPath.set(path, { ...this.optionsByPath.get(path), ...definedOptions });
  }

  getPathOptions(path: string): PathOptions | undefined {
    return this.optionsByPath.get(path);
  }

  /** Returns the read options for `source`, and the JSON of the saved options that apply to it. */
  resolveSource(source: string): { readOptions: FileReadOptions; savedOptions: string } {
    const paths = this.optionsByPath.size === 0 ? [] : getAncestors(resolve(this.base, source)).reverse();
    const entries = paths.flatMap((path): [string, PathOptions][] => {
      const options = this.optionsByPath.get(path);
      return options ? [[getRelativePath(this.base, path), Object.fromEntries(Object.entries(options).sort())]] : [];
    });
    return {
      readOptions: selectReadOptions(Object.assign({}, ...entries.map(([, options]) => options))),
      savedOptions: entries.length > 0 ? JSON.stringify(entries) : '',
    };
  }
}

export function selectReadOptions({ idField, titleField, textField, format, encoding }: ReadOptions): FileReadOptions {
  return { idField, titleField, textField, format, encoding };
}

function removeUndefined<T extends object>(options: T): T {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as T;
}

/** A program may set any string as `$stamp`. */
function parseSavedOptions(json: string): [source: string, options: PathOptions][] {
  try {
    return [...new Map<string, PathOptions>(JSON.parse(json))];
  } catch {
    return [];
  }
}
