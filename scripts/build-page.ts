/** Bundles the search page into dist/web, with its fonts and the licenses of the bundled packages. */
import { readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

const BUNDLED_PACKAGES = ['preact', '@fontsource-variable/source-sans-3', '@fontsource-variable/source-serif-4'];

export async function buildPage(): Promise<void> {
  await build({
    entryPoints: { page: 'apps/web/src/main.tsx', index: 'apps/web/src/index.html', icon: 'apps/web/src/icon.svg' },
    outdir: 'dist/web',
    bundle: true,
    minify: true,
    format: 'esm',
    loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
    logLevel: 'warning',
  });
  const licenses = BUNDLED_PACKAGES.map(
    async (name) => `${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, 'utf8')}`,
  );
  await writeFile('dist/web/LICENSES.txt', (await Promise.all(licenses)).join('\n\n'));
}
