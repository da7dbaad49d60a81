import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

/** The build copies the models directory, so the relative URL also resolves in the bundle. */
function getModelUrl(fileName: string): URL {
  return new URL(`../models/${fileName}`, import.meta.url);
}

export function readModel(fileName: string): Promise<Uint8Array> {
  return readFile(getModelUrl(fileName));
}

export function readModelSync(fileName: string): Buffer {
  return readFileSync(getModelUrl(fileName));
}
