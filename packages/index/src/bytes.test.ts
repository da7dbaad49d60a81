import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteReader, ByteWriter } from './bytes.ts';
import { DocSet } from './doc-set.ts';
import { hashMultiword, hashText } from './hashing.ts';

fc.configureGlobal({ seed: 7 });
const codeUnits = fc.string({ unit: fc.nat(0xffff).map((unit) => String.fromCharCode(unit)) });

test('round-trips any safe integer, and skips a given number of varints', () => {
  const nearPowerOfTwo = fc.tuple(fc.nat(52), fc.integer({ min: -1, max: 1 })).map(([bits, off]) => 2 ** bits + off);
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.maxSafeNat(), nearPowerOfTwo), { size: 'medium' }), fc.nat(), (numbers, n) => {
      const writer = new ByteWriter();
      for (const number of numbers) writer.writeVarint(number);
      const reader = new ByteReader(writer.takeBytes());
      const remaining = numbers.slice(n % (numbers.length + 1));
      reader.skipVarints(numbers.length - remaining.length);
      expect(remaining.map(() => reader.readVarint())).toEqual(remaining);
      expect(reader.isAtEnd).toBe(true);
    }),
  );
});

test('reads back front-coded text, lone surrogates included', () => {
  fc.assert(
    fc.property(codeUnits, codeUnits, codeUnits, (prefix, suffix, other) => {
      const writer = new ByteWriter();
      writer.writeFrontCoded(prefix + suffix, prefix + other);
      expect(new ByteReader(writer.takeBytes()).readFrontCoded(prefix + other)).toBe(prefix + suffix);
    }),
  );
});

test('round-trips length-prefixed slices', () => {
  fc.assert(
    fc.property(fc.array(fc.uint8Array({ maxLength: 600, size: 'max' })), (slices) => {
      const [writer, sliceWriter] = [new ByteWriter(), new ByteWriter()];
      for (const slice of slices) {
        for (const byte of slice) sliceWriter.writeByte(byte);
        writer.writeSlice(sliceWriter);
      }
      const reader = new ByteReader(writer.takeBytes());
      const read = slices.map(() => reader.readSlice()).map(({ bytes, offset, end }) => bytes.slice(offset, end));
      expect(read.map(String)).toEqual(slices.map(String));
    }),
  );
});

test('a set of documents behaves as a Set does', () => {
  const members = fc.uniqueArray(fc.nat(99), { size: 'medium' });
  const createDocSet = (docs) => docs.reduce((set, doc) => set.add(doc) ?? set, new DocSet(100));
  const selectDocs = (isMember) => Int32Array.from(Array(100).keys()).filter(isMember);
  fc.assert(
    fc.property(members, members, (a, b) => {
      expect(createDocSet(a).intersect(createDocSet(b)).toArray()).toEqual(
        selectDocs((doc) => a.includes(doc) && b.includes(doc)),
      );
      expect(createDocSet(a).union(createDocSet(b)).toArray()).toEqual(
        selectDocs((doc) => a.includes(doc) || b.includes(doc)),
      );
      expect(createDocSet(a).subtract(createDocSet(b)).toArray()).toEqual(
        selectDocs((doc) => a.includes(doc) && !b.includes(doc)),
      );
    }),
  );
});

test('the hash values that stored indexes depend on are stable', () => {
  expect([hashText('wing'), hashMultiword(['boundari', 'layer'])]).toMatchInlineSnapshot(`
    [
      636715935,
      66031702250225,
    ]
  `);
});
