import { isUtf8 } from 'node:buffer';
import PostalMime, { type Address, type Email } from 'postal-mime';
import { INVALID_UTF8_MESSAGE, ReadError } from '../problems.ts';
import { collapseWhitespace } from '../text-builder.ts';
import type { Content } from '../types.ts';

/** Decodes a MIME message: its subject as the title, its body, its addresses and date, and its attached files. */
export async function parseMessage(bytes: Uint8Array): Promise<Content> {
  const email = await PostalMime.parse(bytes, { forceRfc822Attachments: true });
  if (!email.headers.some(({ key, value }) => value && /^[\w-]+$/.test(key))) {
    throw new ReadError('not a mail message: it has no header. Set --format.');
  }
  const { text, $headings, $headingLevels } = await readBody(email);
  const title = collapseWhitespace(email.subject ?? '');
  const fields = {
    from: formatAddresses(email.from && [email.from])[0],
    to: formatAddresses(email.to),
    cc: formatAddresses(email.cc),
    date: email.date,
    message_id: email.messageId,
    attachments: email.attachments.flatMap(({ filename }) => filename || []),
  };
  return {
    title,
    text,
    $headings,
    $headingLevels,
    fields: Object.fromEntries(Object.entries(fields).filter(([, value]) => value?.length)),
    attachments: email.attachments.map(({ filename, mimeType, content }) => ({
      name: filename ?? '',
      mimeType,
      bytes: new Uint8Array(content as ArrayBuffer),
    })),
    problem: hasUndeclaredEncoding(bytes, title + text) ? INVALID_UTF8_MESSAGE : undefined,
  };
}

/** The library decodes such text as Western European, which may be incorrect. */
function hasUndeclaredEncoding(bytes: Uint8Array, text: string): boolean {
  if (isUtf8(bytes) || !/\P{ASCII}/u.test(text)) return false;
  return !/charset\s*=\s*["']?(?!utf-?8|us-ascii)\w/i.test(Buffer.from(bytes).toString('latin1'));
}

/** The plain alternative is often a stub that refers to the HTML one, so the longer of the two is used. */
async function readBody({ text = '', html }: Email): Promise<Content> {
  const plain = { text: text.replace(/\r\n?/g, '\n').trim() };
  if (!html) return plain;
  const page = (await import('../markup/html.ts')).parseHtml(html);
  return page.text.length > plain.text.replace(/https?:\S+/g, '').length * 0.8 ? page : plain;
}

function formatAddresses(addresses: Address[] = []): string[] {
  return addresses
    .flatMap((address) => address.group ?? address)
    .map(({ name, address }) => (name && address ? `${name} <${address}>` : name || address));
}
