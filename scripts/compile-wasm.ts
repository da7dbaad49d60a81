/** Compiles the vector kernel to a TypeScript constant, so that building Termwise needs no WebAssembly toolchain. */
import { readFile, writeFile } from 'node:fs/promises';
import loadWabt from 'wabt';

const SOURCE_PATH = 'packages/index/src/vectors/dot-products.wat';

const { buffer } = (await loadWabt()).parseWat(SOURCE_PATH, await readFile(SOURCE_PATH, 'utf8')).toBinary({});
await writeFile(
  SOURCE_PATH.replace('.wat', '-wasm.ts'),
  `/** Generated from dot-products.wat by scripts/compile-wasm.ts. */
export const DOT_PRODUCTS_WASM =
  '${Buffer.from(buffer).toString('base64')}';
`,
);
