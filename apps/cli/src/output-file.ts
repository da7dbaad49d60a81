import { access, constants, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { TermwiseError } from '@termwise/engine';

/**
 * Checks an output path before a long computation, and returns a function that writes it atomically.
 * @param signature The bytes with which this file type begins. An existing file without them is not overwritten.
 */
export async function prepareOutputFile(
  path: string,
  signature: string,
): Promise<(content: string | Uint8Array) => Promise<void>> {
  const throwWriteError = (error: NodeJS.ErrnoException): never => {
    throw new TermwiseError('failed', `${path} cannot be written (${error.code}). Use a path in a writable directory.`);
  };
  const existingPrefix = await readPrefix(path, signature.length).catch((error) =>
    error.code === 'ENOENT' ? '' : throwWriteError(error),
  );
  if (existingPrefix && existingPrefix !== signature) {
    throw new TermwiseError('usage', `${path} is a file of another type, and would be overwritten. Use another path.`);
  }
  await access(dirname(path), constants.W_OK).catch(throwWriteError);
  const { default: writeFileAtomic } = await import('write-file-atomic');
  return (content) => writeFileAtomic(path, Buffer.from(content)).catch(throwWriteError);
}

async function readPrefix(path: string, length: number): Promise<string> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length));
    return buffer.toString('latin1', 0, bytesRead);
  } finally {
    await file.close();
  }
}
