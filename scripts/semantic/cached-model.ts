/** Wraps a model with a disk cache of its unquantized vectors, so that a repeated benchmark embeds nothing again. */
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EmbeddingModel } from '@termwise/embeddings';

const KEY_BYTES = 16;

/** The cache is an append-only file of fixed-size records: the hash of a text, then its vector. */
export function addDiskCache(model: EmbeddingModel, directory: string): (text: string) => Promise<Float32Array> {
  const path = join(directory, `${model.name.replaceAll('/', '--')}.bin`);
  mkdirSync(directory, { recursive: true });
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  const vectors = new Map<string, Float32Array>();
  const recordBytes = KEY_BYTES + 4 * model.dimensions;
  for (let offset = 0; offset + recordBytes <= bytes.length; offset += recordBytes) {
    const vector = new Float32Array(bytes.buffer, bytes.byteOffset + offset + KEY_BYTES, model.dimensions);
    vectors.set(bytes.toString('hex', offset, offset + KEY_BYTES), vector);
  }
  return async (text) => {
    const key = createHash('md5').update(`document ${text.trim()}`).digest();
    let vector = vectors.get(key.toString('hex'));
    if (vector) return vector;
    vector = Float32Array.from((await model.embed([text], 'document'))[0]);
    vectors.set(key.toString('hex'), vector);
    appendFileSync(path, Buffer.concat([key, new Uint8Array(vector.buffer)]));
    return vector;
  };
}
