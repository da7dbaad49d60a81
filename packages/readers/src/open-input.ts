import { openStream, type PeekedStream, peekStream } from './bytes.ts';
import { detectBinaryFormat, detectTextFormat, isBinary } from './detect-format.ts';
import { getBomEncoding, getDeclaredEncoding, toUtf8 } from './encoding.ts';
import { UnsupportedFileError } from './problems.ts';
import type { Format, Input, ReadOptions } from './types.ts';

export interface OpenInput extends PeekedStream {
  format: Format;
}

/** Detects the format of `input`. Text is transcoded to UTF-8, except mail, where each part has its own encoding. */
export async function openInput(input: Input, options: ReadOptions): Promise<OpenInput> {
  const stream = await openStream(input.openBytes());
  try {
    const { head } = stream;
    const binaryFormat = isBinary(options.format) ? options.format : detectBinaryFormat(input, head);
    if (binaryFormat) return { ...stream, format: binaryFormat };
    const bomEncoding = getBomEncoding(head);
    const knownEncoding = bomEncoding ?? options.encoding;
    const format = detectTextFormat(input, new TextDecoder(knownEncoding).decode(head), options.format);
    const encoding = /^(eml|mbox)$/.test(format)
      ? bomEncoding
      : (knownEncoding ?? (await getDeclaredEncoding(head, format === 'html')));
    if (!encoding || /^utf-?8$/i.test(encoding)) return { ...stream, format };
    return { ...(await peekStream(toUtf8(stream.bytes, encoding))), format };
  } catch (error) {
    await stream.close();
    throw error;
  }
}

/** Whether the first bytes show that a file contains no documents, so that it need not be hashed. */
export async function isUnsupportedFile(input: Input, options: ReadOptions): Promise<boolean> {
  try {
    await (await openInput(input, options)).close();
    return false;
  } catch (error) {
    return error instanceof UnsupportedFileError && !input.isExplicit;
  }
}
