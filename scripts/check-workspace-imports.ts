/**
 * Fails if a workspace package imports another that its package.json does not list. TypeScript resolves such an import
 * through `paths`, but Biome cannot, so its `noImportCycles` rule would miss a cycle through it.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const WORKSPACE_IMPORT_PATTERN = /(?:from |import ?\(?)'(@termwise\/[\w-]+|termwise)['/]/g;

const packageDirectories = ['packages', 'apps']
  .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
  .filter((directory) => existsSync(join(directory, 'package.json')));

for (const directory of packageDirectories) {
  const manifestPath = join(directory, 'package.json');
  const { name, dependencies, devDependencies } = JSON.parse(readFileSync(manifestPath, 'utf8'));
  const declaredNames = new Set([name, ...Object.keys({ ...dependencies, ...devDependencies })]);
  for (const relativePath of readdirSync(join(directory, 'src'), { recursive: true, encoding: 'utf8' })) {
    if (!/\.tsx?$/.test(relativePath)) continue;
    const path = join(directory, 'src', relativePath);
    for (const [, importedName] of readFileSync(path, 'utf8').matchAll(WORKSPACE_IMPORT_PATTERN)) {
      if (declaredNames.has(importedName)) continue;
      console.error(`${path} imports ${importedName}, which is not a dependency in ${manifestPath}.`);
      process.exitCode = 1;
    }
  }
}
