import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteWriter } from '../bytes.ts';
import { createMemoryValues } from '../test-segments.ts';
import { Dictionary, DictionaryWriter } from './dictionary.ts';

fc.configureGlobal({ seed: 7 });
// A small alphabet produces keys that are prefixes of each other; long values produce many blocks.
const key = fc.string({ unit: fc.constantFrom('a', 'b', 'é', '书', '\ud83d'), minLength: 1, maxLength: 5 });
const sizes = fc.dictionary(key, fc.oneof(fc.nat(5), fc.nat(5000)), { size: 'medium' });

function buildDictionary(valueSizes) {
  const { sink, source } = createMemoryValues();
  const [writer, value] = [new DictionaryWriter('w', sink), new ByteWriter()];
  for (const key of Object.keys(valueSizes).sort()) {
    for (let i = 0; i < valueSizes[key]; i++) value.writeByte(i);
    writer.add(key, value);
  }
  writer.finish();
  return new Dictionary('w', source);
}

test('finds each key with its value, and no other key', () => {
  fc.assert(
    fc.property(sizes, fc.array(key), (valueSizes, others) => {
      const dictionary = buildDictionary(valueSizes);
      for (const key of [...Object.keys(valueSizes), ...others]) {
        const value = dictionary.get(key);
        expect(value && value.end - value.offset).toBe(valueSizes[key]);
      }
    }),
  );
});

test('lists keys from any lower bound', () => {
  fc.assert(
    fc.property(sizes, fc.array(key), (valueSizes, starts) => {
      const dictionary = buildDictionary(valueSizes);
      for (const from of ['', ...starts]) {
        const expected = Object.keys(valueSizes)
          .filter((key) => key >= from)
          .sort();
        expect([...dictionary.entries(from)].map(({ key }) => key)).toEqual(expected);
      }
    }),
  );
});
