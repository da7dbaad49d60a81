import { isAscii } from 'node:buffer';
import { ReadError } from './problems.ts';
import type { ByteStream } from './types.ts';

const BOM_ENCODINGS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };

export function getBomEncoding(head: Buffer): string | undefined {
  const prefix = head.toString('hex', 0, 3);
  return Object.entries(BOM_ENCODINGS).find(([bom]) => prefix.startsWith(bom))?.[1];
}

/** Returns the encoding that an XML declaration or, if `isHtml`, a <meta> tag declares. The default is UTF-8. */
export async function getDeclaredEncoding(head: Buffer, isHtml: boolean): Promise<string> {
  const xmlLabel = /^\s*<\?xml[^>]*encoding=["']([\w.:-]+)/.exec(head.toString('latin1', 0, 200))?.[1];
  // Editors save a file as UTF-8 without updating its declaration.
  if ((!isHtml && !xmlLabel) || hasUtf8Sequence(head)) return 'UTF-8';
  const { default: sniffEncoding } = await import('html-encoding-sniffer');
  // A declaration that is readable as ASCII is not in UTF-16, whatever it declares. .NET writes such files.
  const transportLayerEncodingLabel = xmlLabel?.replace(/^utf-?16.*/i, 'utf-8');
  // The library inspects 1,024 bytes, but browsers honor a later <meta> tag too.
  const metaOffset = Math.max(0, head.toString('latin1').search(/<meta[^<>]+charset/i));
  return sniffEncoding(head.subarray(metaOffset), { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' });
}

/** Transcodes `bytes` from `encoding`, so that parsers handle only UTF-8. */
export async function* toUtf8(bytes: ByteStream, encoding: string): ByteStream {
  // Node's own decoder deviates from the WHATWG standard for legacy encodings.
  const { TextDecoder } = await import('@exodus/bytes/encoding.js');
  const decoder = new TextDecoder(encoding, { fatal: true });
  const convertChunk = (chunk?: Uint8Array): Buffer => {
    try {
      return Buffer.from(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch {
      throw new ReadError(`not ${encoding} text. Set --encoding to the file's encoding.`);
    }
  };
  let isChecked = decoder.encoding.startsWith('utf');
  for await (const chunk of bytes) {
    // Legacy encodings accept almost any bytes, so a wrong label would silently corrupt a UTF-8 file.
    if (!isChecked && !isAscii(chunk)) {
      isChecked = true;
      if (hasUtf8Sequence(chunk)) throw new ReadError(`is UTF-8, not ${encoding}. Index it with --encoding utf-8.`);
    }
    yield convertChunk(chunk);
  }
  yield convertChunk();
}

/** Whether `chunk`, which may end inside a character, is UTF-8 and not merely ASCII. */
function hasUtf8Sequence(chunk: Uint8Array): boolean {
  try {
    const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
    return /\P{ASCII}/u.test(decoder.decode(chunk, { stream: true }));
  } catch {
    return false;
  }
}
