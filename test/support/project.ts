import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openIndex } from '../../packages/engine/src/open-index.ts';
import { indexFiles } from '../../packages/engine/src/sync/index-files.ts';
import { createTempDirectory } from './cli.ts';
import { writeFiles } from './files.ts';

/** Creates a temporary directory with `files` and an empty index. */
export async function createProject(files) {
  const base = writeFiles(createTempDirectory(), files);
  const index = await openIndex(join(base, 'index'), { threads: 0 });
  onTestFinished(() => index.close());
  const resolvePath = (name) => join(base, name);
  return {
    index,
    resolvePath,
    addFiles: (newFiles) => writeFiles(base, newFiles),
    removePath: (name) => rmSync(resolvePath(name), { recursive: true }),
    movePath: (from, to) => renameSync(resolvePath(from), resolvePath(to)),
    syncPaths: (names, options?) => indexFiles(index, [names].flat().map(resolvePath), options),
    async getTexts() {
      const textsById = {};
      for await (const { id, text } of index.export()) textsById[id] = text;
      return textsById;
    },
  };
}
