import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { getErrorMessage, TermwiseError } from '@termwise/common';
import { findFiles } from '@termwise/readers';
import writeFileAtomic from 'write-file-atomic';
import type { ExperimentOptions } from './options.ts';

/** The options whose values may be paths. The names of bundled models have no dot or slash. */
const PATH_OPTION_NAMES = ['model', 'embeddingModel', 'crossEncoder'];

/** The directories of one execution of an experiment, and the checksums of the inputs that it has read. */
export class Workspace {
  /** SHA-256 checksums by absolute path. */
  readonly checksums = new Map<string, string>();
  private readonly currentArtifacts = new Set<string>();
  private readonly reportedWarnings = new Set<string>();

  /** @param directory The directory that the systems' paths are relative to. */
  constructor(
    readonly directory: string,
    readonly outputDirectory: string,
    readonly options: ExperimentOptions,
  ) {}

  /** Reports each distinct warning once, although a grid repeats a search many times. */
  readonly reportWarning = (message: string): void => {
    if (!this.reportedWarnings.has(message)) this.options.onWarning?.(message);
    this.reportedWarnings.add(message);
  };

  /** Returns the checksum of a file, or of the names and contents of a directory's files, and records it. */
  async getChecksum(path: string): Promise<string> {
    const recorded = this.checksums.get(path);
    if (recorded) return recorded;
    const hash = createHash('sha256');
    for (const { file, source } of (await findFiles([path], { base: path })).files) {
      if (file !== path) hash.update(`${source}\0`);
      for await (const chunk of createReadStream(file)) hash.update(chunk);
    }
    const checksum = hash.digest('hex');
    this.checksums.set(path, checksum);
    return checksum;
  }

  /** Makes the model paths in `options` absolute, and returns their checksums. */
  async resolveModelPaths<Options extends object>(
    options: Options,
  ): Promise<{ options: Options; checksums: string[] }> {
    const paths = Object.entries(options)
      .filter(([name, value]) => PATH_OPTION_NAMES.includes(name) && typeof value === 'string' && /[./]/.test(value))
      .map(([name, value]) => [name, resolve(this.directory, value)])
      .filter(([, path]) => existsSync(path));
    const checksums = await Promise.all(paths.map(([, path]) => this.getChecksum(path)));
    return { options: { ...options, ...Object.fromEntries(paths) }, checksums };
  }

  /** Returns whether a cached artifact may be reused. With `rebuild`, that is false once for each `path`. */
  mayReuse(path: string): boolean {
    const isCurrent = this.currentArtifacts.has(path);
    this.currentArtifacts.add(path);
    return (isCurrent || !this.options.rebuild) && existsSync(path);
  }

  /** Returns a path in the output directory. Each of `names` is encoded as one file name. */
  getOutputPath(...names: string[]): string {
    const encodeName = (name: string): string =>
      name.replace(/^\.|[\p{Cc}%/\\:*?"<>|]/gu, (character) => `%${character.charCodeAt(0).toString(16)}`);
    return join(this.outputDirectory, ...names.map(encodeName));
  }

  async writeFile(path: string, content: string | Buffer): Promise<void> {
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFileAtomic(path, content, { fsync: false });
    } catch (error) {
      throw new TermwiseError(
        'failed',
        `${path} was not written: ${getErrorMessage(error)}. Specify another --output.`,
      );
    }
  }
}

/** Returns a short hash of a JSON value, for the name of a cached artifact. */
export function createCacheKey(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}

/** Returns `path` relative to `directory`, with forward slashes on every platform. */
export function toPortablePath(directory: string, path: string): string {
  return relative(directory, path).replaceAll('\\', '/') || '.';
}
