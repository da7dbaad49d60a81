import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { getErrorMessage, isTermwiseError, TermwiseError } from '@termwise/common';
import {
  CHECKSUM_FILE,
  CONFIG_FILES,
  getCacheDirectory,
  hashFile,
  NO_WEIGHTS_REASON,
  readJsonFile,
  selectWeightsFile,
} from './model-files.ts';
import type { LoadOptions } from './types.ts';

const HUB_NAME_PATTERN = /^\w[\w.-]*\/\w[\w.-]*$/;
const COMMIT_PATTERN = /^[0-9a-f]{40}$/;
const OFFLINE_REMEDY = 'Without network access, set embeddingModel (--embedding-model) to a directory with the model.';

interface RepositoryInfo {
  sha: string;
  siblings: { rfilename: string; size?: number }[];
}

export function isHubName(name: string): boolean {
  return HUB_NAME_PATTERN.test(name);
}

async function fetchFromHub(name: string, path: string): Promise<Response> {
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  const url = `${(HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '')}/${path}`;
  const response = await fetch(url, { headers: HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : {} });
  if (response.ok) return response;
  await response.body?.cancel();
  if (![401, 403, 404].includes(response.status)) throw new Error(`HTTP ${response.status} from ${url}`);
  throw new TermwiseError(
    'not-found',
    `Model "${name}" is neither a directory nor an accessible hub model (HTTP ${response.status} from ${url}). Check the name, or set HF_TOKEN for a private model.`,
  );
}

/** Downloads one commit into a temporary directory and renames it, so that the cache never has a partial model. */
async function downloadModel(name: string, modelDirectory: string, options: LoadOptions): Promise<string> {
  const response = await fetchFromHub(name, `api/models/${name}/revision/${options.revision ?? 'main'}?blobs=true`);
  const { sha: commit, siblings } = (await response.json()) as RepositoryInfo;
  if (!COMMIT_PATTERN.test(commit)) throw new Error(`the hub returned the invalid commit ${JSON.stringify(commit)}`);
  const fileSizes = new Map(siblings.map(({ rfilename, size }) => [rfilename, size]));

  const tempDirectory = join(modelDirectory, `download-${randomUUID()}`);
  await mkdir(tempDirectory, { recursive: true });
  const downloadFile = async (file: string, onProgress?: LoadOptions['onDownload']) => {
    const { body } = await fetchFromHub(name, `${name}/resolve/${commit}/${file}`);
    const totalBytes = fileSizes.get(file) ?? 0;
    let receivedBytes = 0;
    await mkdir(dirname(join(tempDirectory, file)), { recursive: true });
    await pipeline(
      async function* () {
        for await (const chunk of body ?? []) {
          receivedBytes += chunk.length;
          onProgress?.({ model: name, receivedBytes, totalBytes });
          yield chunk;
        }
      },
      createWriteStream(join(tempDirectory, file), { flush: true }),
    );
    if (receivedBytes < totalBytes) throw new Error(`received ${receivedBytes} of ${totalBytes} bytes of ${file}`);
  };
  try {
    for (const file of Object.values(CONFIG_FILES)) if (fileSizes.has(file)) await downloadFile(file);
    const hasFile = (file: string) => fileSizes.has(file);
    const weightsFile =
      hasFile(CONFIG_FILES.model) && selectWeightsFile(await readJsonFile(tempDirectory, CONFIG_FILES.model), hasFile);
    if (!weightsFile) throw new TermwiseError('input', `Model "${name}" cannot be loaded: ${NO_WEIGHTS_REASON}.`);
    await downloadFile(weightsFile, options.onDownload);
    const checksum = await hashFile(join(tempDirectory, weightsFile));
    await writeFile(join(tempDirectory, CHECKSUM_FILE), checksum, { flush: true });
    await rename(tempDirectory, join(modelDirectory, commit));
  } catch (error) {
    // Another process may have completed the same download.
    if (!existsSync(join(modelDirectory, commit))) throw error;
  } finally {
    await rm(tempDirectory, { recursive: true, force: true });
  }
  return commit;
}

/**
 * Returns the cache directory and the commit of a hub model. Uses the network only if the model is not cached.
 * @throws `not-found` if the hub has no such model, and `failed` if the download fails.
 */
export async function resolveHubModel(name: string, options: LoadOptions) {
  const modelDirectory = join(getCacheDirectory(), 'models', name);
  const entries = existsSync(modelDirectory) ? await readdir(modelDirectory) : [];
  const cachedCommit = entries.find((entry) => COMMIT_PATTERN.test(entry) && entry === (options.revision ?? entry));
  try {
    const revision = cachedCommit ?? (await downloadModel(name, modelDirectory, options));
    return { directory: join(modelDirectory, revision), revision };
  } catch (error) {
    if (isTermwiseError(error)) throw error;
    const reason = getErrorMessage((error as Error).cause ?? error);
    throw new TermwiseError('failed', `Downloading model "${name}" failed: ${reason}. ${OFFLINE_REMEDY}`, {
      cause: error,
    });
  }
}
