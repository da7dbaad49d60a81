import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import loadWabt from 'wabt';
import { DOT_PRODUCTS_WASM } from './dot-products-wasm.ts';
import { VectorMatrix } from './vector-matrix.ts';

test('the kernel is compiled from its source', async () => {
  const source = readFileSync(new URL('dot-products.wat', import.meta.url), 'utf8');
  const { buffer } = (await loadWabt()).parseWat('kernel', source).toBinary({});
  expect(Buffer.from(buffer).toString('base64')).toBe(DOT_PRODUCTS_WASM);
});

test('the kernel agrees with a scalar dot product for any number of rows and dimensions', () => {
  const inputs = fc.integer({ min: 1, max: 100 }).chain((length) => {
    const vector = fc.int8Array({ minLength: length, maxLength: length });
    return fc.tuple(
      vector.filter((values) => values.some(Boolean)),
      fc.array(vector),
    );
  });
  fc.assert(
    fc.property(inputs, ([direction, rows]) => {
      const query = Float32Array.from(direction, (value) => value / Math.hypot(...direction));
      const matrix = new VectorMatrix(rows.length, query.length);
      for (const [i, row] of rows.entries()) matrix.setRow(i, row);
      const products = matrix.multiply(query);
      for (const [i, row] of rows.entries()) {
        const expected = row.reduce((sum, value, k) => sum + value * query[k], 0);
        expect(Math.abs(products[i] * VectorMatrix.PRODUCT_SCALE - expected)).toBeLessThan(0.2);
      }
    }),
  );
});
