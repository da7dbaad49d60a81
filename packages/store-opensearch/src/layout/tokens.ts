import { createHash } from 'node:crypto';
import { hashMultiword } from '@termwise/index';
import { LRUCache } from 'lru-cache';

/** An entry of `lengths` is a long with the field number in its high bits and the length in this many low bits. */
export const LENGTH_BITS = 27;

const fieldNumberCache = new LRUCache<string, number>({
  max: 10_000,
  memoMethod: (field) => 2 + Math.floor(computeHash(field).readUIntBE(0, 5) / 32),
});

/** Returns a 35-bit hash, so that concurrent writers number fields identically without coordination. */
export function getFieldNumber(field: string): number {
  return field === 'text' ? 0 : field === 'title' ? 1 : fieldNumberCache.memo(field);
}

/** Every token starts with the prefix of its field. */
export function getFieldPrefix(field: string): string {
  return `${getFieldNumber(field).toString(36)}:`;
}

export function splitToken(token: string): [prefix: string, word: string] {
  const prefixLength = token.indexOf(':') + 1;
  return [token.slice(0, prefixLength), token.slice(prefixLength)];
}

/** Escapes characters that are special to the tokenizer, in a quoted regular expression or in a printed query. */
export function escapeWord(word: string): string {
  return word.replace(/[\p{Z}\p{Cc}\p{Cs}|%"()]/gu, (character) => `%${encodeCodeUnit(character)}`);
}

export function unescapeWord(word: string): string {
  return word.replace(/%(.{4})/g, decodeCodeUnit);
}

/** Returns the token that marks a unit as having `lemma` among the forms of a stem. */
export function encodeLemmaToken(stemToken: string, lemma: string): string {
  const [stem, escapedLemma] = [splitToken(stemToken)[1], escapeWord(lemma)];
  // `escapeWord` leaves no parenthesis in either part.
  return escapedLemma.startsWith(stem)
    ? `${stemToken}(${escapedLemma.slice(stem.length)}`
    : `${stemToken})${escapedLemma}`;
}

export function encodeMultiword(stems: string[]): string {
  return hashMultiword(stems).toString(36);
}

/** Escapes lone surrogates, which UTF-8 cannot represent. */
export function encodeId(id: string): string {
  return id.replace(/[\p{Cs}\ufffd]/gu, (character) => `\ufffd${encodeCodeUnit(character)}`);
}

export function decodeId(token: string): string {
  return token.replace(/\ufffd(.{4})/g, decodeCodeUnit);
}

/** Returns a 22-character hash of `text`. OpenSearch limits an `_id` to 512 bytes. */
export function computeDigest(text: string): string {
  return computeHash(text).toString('base64url', 0, 16);
}

function computeHash(text: string): Buffer {
  return createHash('sha256').update(text, 'utf16le').digest();
}

function encodeCodeUnit(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(4, '0');
}

function decodeCodeUnit(_match: string, hexDigits: string): string {
  return String.fromCharCode(Number.parseInt(hexDigits, 16));
}
