const PLAIN = /^(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}(?:[,'’\s]\d{3})+(?:\.\d+)?$/;
const DECIMAL_COMMA = /^(?:\d+|[1-9]\d{0,2}(?:[.\s]\d{3})+),\d+$|^[1-9]\d{0,2}(?:\.\d{3}){2,}$/;
/** A number with an optional sign and currency or percent symbol. */
const FORMATTED_NUMBER = /^([+−-]?)(?:\p{Sc}\s?([−-]?))?([\d.][\d.,'’\se+-]*?)\s?[\p{Sc}%]?$/iu;

/** Parses spreadsheet number formats: `-5`, `1e3`, `1,234.5`, `1.234,5`, `3,5`, `$12.50`, `40%`. */
export function parseNumber(text: string): number | undefined {
  const [, sign, signAfterCurrency, digits] = FORMATTED_NUMBER.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const magnitude = parseMagnitude(digits);
  if (!Number.isFinite(magnitude)) return undefined;
  return (sign && sign !== '+') || signAfterCurrency ? -magnitude : magnitude;
}

function parseMagnitude(digits: string): number {
  if (PLAIN.test(digits)) return Number(digits);
  if (GROUPED.test(digits)) return Number(digits.replace(/[^\d.]/g, ''));
  if (DECIMAL_COMMA.test(digits)) return Number(digits.replace(/[.\s]/g, '').replace(',', '.'));
  return Number.NaN;
}

/** Returns the next float above (1) or below (-1) `value`, to convert an exclusive bound to an inclusive one. */
export function getAdjacentFloat(value: number, direction: 1 | -1): number {
  if (value === 0) return direction * Number.MIN_VALUE;
  const float = Float64Array.of(value);
  new BigInt64Array(float.buffer)[0] += BigInt(Math.sign(value) * direction);
  return float[0];
}

/** Replaces full-width forms, and the decimal digits of any script, with ASCII. */
export function toAsciiDigits(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .replace(/[\uff01-\uff5e\uffe0-\uffe6]/g, (character) => character.normalize('NFKC'))
    .replaceAll('\u066b', '.')
    .replaceAll('\u066c', ',')
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => String(getDigitValue(digit)));
}

/** Unicode encodes each set of decimal digits contiguously, from 0 to 9. */
function getDigitValue(digit: string): number {
  const codePoint = digit.codePointAt(0) as number;
  let offset = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(codePoint - offset - 1))) offset++;
  return offset % 10;
}
