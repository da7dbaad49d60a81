import { limits } from './limits.ts';

const [QUOTE, BACKSLASH, COMMA, OPENING_BRACKET, OPENING_BRACE] = Array.from('"\\,[{', (char) => char.charCodeAt(0));

/**
 * Tests whether JSON text has more than `limits.documentValues` array elements and object members, without allocating
 * them. `JSON.parse` aborts the process on an array of 150 million numbers, which compresses to 300 KB.
 */
export function hasTooManyValues(json: string): boolean {
  if (json.length <= limits.documentValues) return false;
  let valueCount = 0;
  let isInString = false;
  for (let offset = 0; offset < json.length; offset++) {
    const code = json.charCodeAt(offset);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) offset += code === BACKSLASH ? 1 : 0;
    else if (code === COMMA || code === OPENING_BRACKET || code === OPENING_BRACE) {
      if (++valueCount > limits.documentValues) return true;
    }
  }
  return false;
}
