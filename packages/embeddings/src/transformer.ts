import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { getErrorMessage, isTermwiseError, TermwiseError } from '@termwise/common';
import { isHubName, resolveHubModel } from './hub.ts';
import {
  CHECKSUM_FILE,
  CONFIG_FILES,
  getCacheDirectory,
  hashFile,
  NO_WEIGHTS_REASON,
  readJsonFile,
  SAFETENSORS_FILE,
  selectWeightsFile,
} from './model-files.ts';
import { compileBertGraph, type TransformerConfig } from './onnx/bert-graph.ts';
import { SafetensorsFile } from './onnx/safetensors.ts';
import { loadRuntime } from './runtime.ts';
import type { LoadOptions } from './types.ts';

const MAX_TOKENS = 512;
/** Text is truncated to this length before it is tokenized, which bounds the cost of tokenization. */
const MAX_CHARACTERS = MAX_TOKENS * 16;
const MAX_DEFAULT_THREADS = 8;
/** Part of the cache key of compiled graphs. Increment it when `compileBertGraph` changes. */
const GRAPH_VERSION = 1;

/** Identifies a loaded model. */
export interface ModelSource {
  /** A hub name or an absolute directory. */
  name: string;
  /** The hub commit. */
  revision?: string;
  /** The SHA-256 of the weights file, which is the same wherever the model is loaded from. */
  checksum: string;
}

export interface Transformer {
  source: ModelSource;
  directory: string;
  /**
   * Runs one sequence. Sequences are never batched: activations are quantized with one scale for the whole input, so a
   * text's output would depend on the rest of its batch. Padded batches are no faster on a CPU.
   */
  run(text: string, pairedText?: string): Promise<{ data: Float32Array; shape: readonly number[] }>;
}

/** Returns the path of the compiled graph in the cache, or its bytes if it has just been compiled. */
async function getCompiledGraph(weightsPath: string, checksum: string, config: TransformerConfig) {
  const graphPath = join(getCacheDirectory(), 'graphs', `${checksum}-${GRAPH_VERSION}.onnx`);
  if (existsSync(graphPath)) return graphPath;
  const graph = compileBertGraph(config, new SafetensorsFile(await readFile(weightsPath)));
  const tempPath = `${graphPath}.${randomUUID()}`;
  try {
    await mkdir(dirname(graphPath), { recursive: true });
    await writeFile(tempPath, graph, { flush: true });
    await rename(tempPath, graphPath);
  } catch {
    // A read-only or full cache only makes the next start slower.
    await rm(tempPath, { force: true }).catch(() => {});
  }
  return graph;
}

async function resolveModel(name: string, options: LoadOptions) {
  // A recorded revision means a hub model, even if the working directory has a subdirectory of that name.
  if (!options.revision && existsSync(name)) return { name: resolve(name), directory: resolve(name) };
  if (isHubName(name)) return { name, ...(await resolveHubModel(name, options)) };
  throw new TermwiseError('not-found', `Model "${name}" is neither a directory nor a hub name of the form owner/name.`);
}

/**
 * Loads a model from a directory or from the hub.
 * @param outputName The output to read, if the graph has one of that name. Otherwise its first output is read.
 */
export async function loadTransformer(name: string, outputName: string, options: LoadOptions): Promise<Transformer> {
  const { onnx, Tokenizer } = await loadRuntime();
  const { directory, ...location } = await resolveModel(name, options);
  try {
    const config = await readJsonFile<TransformerConfig>(directory, CONFIG_FILES.model);
    const weightsFile = selectWeightsFile(config, (file) => existsSync(join(directory, file)));
    if (!weightsFile) throw new Error(NO_WEIGHTS_REASON);
    const weightsPath = join(directory, weightsFile);
    const checksum =
      'revision' in location ? await readFile(join(directory, CHECKSUM_FILE), 'utf8') : await hashFile(weightsPath);
    const graph =
      weightsFile === SAFETENSORS_FILE ? await getCompiledGraph(weightsPath, checksum, config) : weightsPath;
    // The cast selects an overload; `create` accepts both a path and bytes.
    const session = await onnx.InferenceSession.create(graph as string, {
      intraOpNumThreads: options.threads ?? Math.min(availableParallelism(), MAX_DEFAULT_THREADS),
      logSeverityLevel: 4,
      extra: { session: { force_spinning_stop: '1' } },
    });
    const tokenizer = new Tokenizer(
      await readJsonFile(directory, CONFIG_FILES.tokenizer),
      await readJsonFile(directory, CONFIG_FILES.tokenizerConfig),
    );
    const maxTokens = Math.min(MAX_TOKENS, config.max_position_embeddings ?? MAX_TOKENS);
    const selectedOutput = session.outputNames.includes(outputName) ? outputName : session.outputNames[0];

    const run: Transformer['run'] = async (text, pairedText) => {
      const { ids, attention_mask, token_type_ids } = tokenizer.encode(text.slice(0, MAX_CHARACTERS), {
        text_pair: pairedText?.slice(0, MAX_CHARACTERS),
        return_token_type_ids: true,
        truncation: true,
        max_length: maxTokens,
      });
      const inputs: Record<string, number[] | undefined> = { input_ids: ids, attention_mask, token_type_ids };
      const feeds = session.inputNames.map((input) => {
        const values = BigInt64Array.from(inputs[input] ?? ids.map(() => 0), BigInt);
        return [input, new onnx.Tensor('int64', values, [1, ids.length])];
      });
      const { data, dims } = (await session.run(Object.fromEntries(feeds), [selectedOutput]))[selectedOutput];
      return { data: data as Float32Array, shape: dims };
    };
    return { source: { ...location, checksum }, directory, run };
  } catch (error) {
    if (isTermwiseError(error)) throw error;
    throw new TermwiseError('input', `The model in ${directory} cannot be loaded: ${getErrorMessage(error)}`, {
      cause: error,
    });
  }
}
