/** Entry points of the build in dist/, which worker threads require. Run `npm run build` first. */
import { fileURLToPath } from 'node:url';

export const CLI_PATH = fileURLToPath(new URL('../dist/lib/cli.js', import.meta.url));

export const LIBRARY_URL = new URL('../dist/lib/index.js', import.meta.url).href;

export function importBuiltLibrary(): Promise<typeof import('termwise')> {
  return import(LIBRARY_URL);
}
