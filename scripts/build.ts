/** Bundles the library, the CLI and the search page into dist/. `--release` also generates type declarations. */
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { build } from 'rolldown';
import { buildPage } from './build-page.ts';

const isRelease = process.argv.includes('--release');
const { dependencies, peerDependencies } = JSON.parse(await readFile('package.json', 'utf8'));
const externalNames = Object.keys({ ...dependencies, ...peerDependencies });

await rm('dist', { recursive: true, force: true });

const libraryEntries = {
  index: 'packages/engine/src/index.ts',
  server: 'apps/server/src/index.ts',
  'read-worker': 'apps/server/src/reads/worker-main.ts',
  worker: 'packages/store-leveldb/src/indexing/worker.ts',
  'parser-worker': 'packages/readers/src/parser-worker.ts',
};
// The command is bundled by itself, so that a search loads one file with only the code that it can reach.
for (const input of [libraryEntries, { cli: 'apps/cli/src/main.ts' }]) {
  // Rolldown preserves `const` declarations, which V8 constant-folds in the loops over tokens and postings.
  await build({
    input,
    platform: 'node',
    tsconfig: 'tsconfig.json',
    external: (id) => externalNames.some((name) => id === name || id.startsWith(`${name}/`)),
    treeshake: { moduleSideEffects: false },
    output: { dir: 'dist/lib', comments: false },
  });
}

await buildPage();

// The models are loaded from ../models, relative to both the source directory and dist/lib.
await cp('packages/ingest/models', 'dist/models', { recursive: true });
await cp('node_modules/multilingual-stemmer/dist/browser/index_bg.wasm', 'dist/models/snowball.wasm');

if (isRelease) {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const output = { noBanner: true, exportReferencedTypes: false };
  const entries = ['packages/engine/src/index.ts', 'apps/server/src/index.ts'].map((filePath) => ({
    filePath,
    output,
  }));
  const [libraryTypes, serverTypes] = generateDtsBundle(entries, { preferredConfigPath: 'tsconfig.json' });
  await writeFile('dist/lib/index.d.ts', libraryTypes);
  await writeFile('dist/lib/server.d.ts', serverTypes);
}
