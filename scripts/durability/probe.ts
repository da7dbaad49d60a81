/**
 * Reads a JSON request per line, and prints the results of `verify` and the read operations on that index. It runs as a
 * subprocess, so that an abort is detected.
 */
import { createHash } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { SearchIndex } from 'termwise';
import { READ_OPERATIONS } from './collection.ts';
import { withIndex } from './trial-helpers.ts';

export interface ProbeRequest {
  directory: string;
  compacts: boolean;
}

/** An error is represented by "damaged" if that is its code, and otherwise by its stack. */
export interface ProbeResult {
  openError?: string;
  /** The SHA-256 digest of each read operation's result, or its error. */
  digests: string[];
  /** "ok", or the error of `verify`. */
  verifyStatus: string;
  /** Set only if `verify` succeeded although a read operation had reported corruption. */
  digestsAfterVerify?: string[];
  /** Set only if `compacts` is. It includes the error of `compact`, if any, at the end. */
  digestsAfterCompact?: string[];
}

const computeDigest = (result: unknown): string => createHash('sha256').update(JSON.stringify(result)).digest('hex');
const describeError = (error: Error & { code?: string }): string =>
  error.code === 'damaged' ? 'damaged' : `${error.stack}`;

async function collectDigests(index: SearchIndex): Promise<string[]> {
  const digests: string[] = [];
  for (const operation of READ_OPERATIONS) digests.push(await operation(index).then(computeDigest, describeError));
  return digests;
}

async function probeIndex(index: SearchIndex, compacts: boolean): Promise<ProbeResult> {
  const digests = await collectDigests(index);
  const result: ProbeResult = { digests, verifyStatus: await index.verify().then(() => 'ok', describeError) };
  if (result.verifyStatus === 'ok' && digests.includes('damaged'))
    result.digestsAfterVerify = await collectDigests(index);
  if (!compacts) return result;
  const compactErrors = await index.compact().then(
    () => [],
    (error) => [describeError(error)],
  );
  return { ...result, digestsAfterCompact: [...(await collectDigests(index)), ...compactErrors] };
}

for await (const line of createInterface(process.stdin)) {
  const { directory, compacts }: ProbeRequest = JSON.parse(line);
  const result = await withIndex(directory, (index) => probeIndex(index, compacts), { create: false }).catch(
    (error) => ({
      openError: describeError(error),
    }),
  );
  console.log(JSON.stringify(result));
}
