import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isBertConfig, type TransformerConfig } from './onnx/bert-graph.ts';

export const SAFETENSORS_FILE = 'model.safetensors';
const ONNX_FILES = ['onnx/model.onnx', 'model.onnx'];
/** Written beside a downloaded model, so that its weights are not hashed at each start. */
export const CHECKSUM_FILE = 'weights.sha256';
export const NO_WEIGHTS_REASON = `it has neither ${ONNX_FILES[0]} nor a float32 BERT ${SAFETENSORS_FILE}`;

/** The files of a Transformers or Sentence Transformers model that Termwise reads, other than the weights. */
export const CONFIG_FILES = {
  model: 'config.json',
  tokenizer: 'tokenizer.json',
  tokenizerConfig: 'tokenizer_config.json',
  modules: 'modules.json',
  pooling: '1_Pooling/config.json',
  prompts: 'config_sentence_transformers.json',
};

export function getCacheDirectory(): string {
  return process.env.TERMWISE_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'termwise');
}

/** Returns the weights file to load, or undefined if the model has none that Termwise can run. */
export function selectWeightsFile(config: TransformerConfig, hasFile: (name: string) => boolean): string | undefined {
  return [...(isBertConfig(config) ? [SAFETENSORS_FILE] : []), ...ONNX_FILES].find(hasFile);
}

export async function readJsonFile<T>(directory: string, name: string): Promise<T> {
  return JSON.parse(await readFile(join(directory, name), 'utf8'));
}

export async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest('hex');
}
