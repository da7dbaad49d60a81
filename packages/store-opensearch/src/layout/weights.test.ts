import { expect, it } from 'vitest';
import { decodeStw, encodeStw, getMantissaBits } from './weights.ts';

it.each([1, 511, 512, 100_000, 4_000_000])('fits the codes of %i terms in one Lucene field', (termCount) => {
  const mantissaBits = getMantissaBits(termCount);
  for (const stw of [2 ** -14, 0.001, 0.9999999, 1, 731.5]) {
    const code = encodeStw(stw, mantissaBits);
    expect(code * termCount).toBeLessThan(2 ** 31);
    expect(Math.abs(decodeStw(code) / stw - 1)).toBeLessThan(2 ** (1 - mantissaBits));
  }
});
