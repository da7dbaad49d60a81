import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DocSet } from '../doc-set.ts';
import { hashMultiword, hashText } from '../hashing.ts';
import { createMemorySegment, createMemoryValues, stemTestWord } from '../test-segments.ts';
import { hashId } from './ids.ts';
import { mergeSegments } from './merge.ts';
import { hashTerm } from './postings.ts';
import { Segment } from './segment.ts';
import { COVERAGE_BY_CODE, TAG_WEIGHT_BY_CODE } from './weight-codes.ts';

fc.configureGlobal({ seed: 7, numRuns: 60 });
const COLLIDING_WORDS = ['costarring', 'liquid'];
const FORMS = ['a', 'as', 'ab', 'abs', 'é', '书', ...COLLIDING_WORDS];
const STEMS = [...new Set(FORMS.map(stemTestWord))];
const FIELDS = ['text', 'title', 'note'];
const COLUMNS = ['year', 'tags'];
const MULTIWORDS = STEMS.flatMap((first) => STEMS.map((second) => `${first} ${second}`));

const createRecordArbitrary = (names, value) =>
  fc.dictionary(fc.constantFrom(...names), value, { noNullPrototype: true });
const arbitraryDocument = fc.record({
  id: fc.string({ unit: 'binary', minLength: 1 }),
  sections: fc.array(createRecordArbitrary(FIELDS, fc.array(fc.constantFrom(...FORMS))), {
    minLength: 1,
    maxLength: 3,
  }),
  columns: createRecordArbitrary(
    COLUMNS,
    fc.uniqueArray(fc.oneof(fc.nat(3), fc.boolean(), fc.string({ unit: 'binary' }))),
  ),
  weight: fc.constantFrom(0, 0.001, 0.02, 0.5, 1),
});
const arbitraryDocuments = fc.array(arbitraryDocument, { minLength: 1, maxLength: 20 });

/** Enough documents for every structure to need several blocks. */
const LARGE_COLLECTION = Array.from({ length: 1200 }, (_, doc) => {
  const length = doc % 500 ? 20 : 4000;
  const text = Array.from({ length }, (_, i) => FORMS[(hashText(`${doc} ${i}`) >>> 0) % FORMS.length]);
  return { id: `d${doc}`, sections: [{ text }], columns: { year: [doc % 300] } };
});

/** Decodes the whole segment, into the shape that `getExpectedContents` returns. */
function readContents(segment) {
  const { fields } = segment.summary;
  const { docs } = segment.sectionMap;
  const contents = Array.from({ length: segment.documentCount }, (_, doc) => {
    return { id: segment.ids.get(doc), records: [], words: {}, multiwords: {}, columns: {} };
  });
  for (const [section, doc] of docs.entries()) contents[doc].records.push(segment.records.get(section));
  for (const [field, name] of fields.entries()) {
    segment.forEachLength(field, (section, length) => {
      const { words } = contents[docs[section]];
      words[name] = [...(words[name] ?? []), ...Array(length).fill('')];
    });
  }
  for (const entry of STEMS.flatMap((stem) => segment.terms.get(stem) ?? [])) {
    const positions = entry.openPositions();
    for (const postings = entry.openPostings(); postings.next(); ) {
      const { form, field } = entry.variants[postings.variant];
      for (let i = 0, position = 0; i < postings.frequency; i++) {
        position += positions.readVarint();
        contents[docs[postings.section]].words[fields[field]][position] += form;
      }
    }
  }
  for (const multiword of MULTIWORDS) {
    const key = hashMultiword(multiword.split(' '));
    const rows = segment.multiwords.seek(key);
    for (let hasRow = rows !== undefined; hasRow; hasRow = rows.next() && rows.key === key) {
      incrementCount(contents[docs[rows.section]].multiwords, `${fields[rows.field]} ${multiword}`, rows.frequency);
    }
  }
  for (const name of segment.summary.columns) {
    const { starts, ordinals, values } = segment.readColumn(name);
    for (const [doc, { columns }] of contents.entries()) {
      const docOrdinals = [...ordinals.slice(starts[doc], starts[doc + 1])];
      if (docOrdinals.length > 0) columns[name] = docOrdinals.map((ordinal) => values[ordinal]);
    }
  }
  return contents;
}

function incrementCount(counts, key, amount) {
  counts[key] = (counts[key] ?? 0) + amount;
}

function getExpectedContents({ id, sections, columns }) {
  const [words, multiwords] = [{}, {}];
  for (const [name, forms] of sections.flatMap((fields) => Object.entries(fields))) {
    words[name] = [...(words[name] ?? []), ...forms];
    for (let i = 1; i < forms.length; i++) {
      incrementCount(multiwords, `${name} ${stemTestWord(forms[i - 1])} ${stemTestWord(forms[i])}`, 1);
    }
  }
  const records = sections.map((fields) => JSON.stringify(fields));
  const nonEmptyColumns = Object.entries(columns).filter(([, values]) => values.length > 0);
  return { id, records, words, multiwords, columns: Object.fromEntries(nonEmptyColumns) };
}

/** Returns the section, tag weight and coverage of every word and multi-word posting. */
function readWeights(segment) {
  const weights = [];
  for (const entry of segment.terms.iterateEntries()) {
    for (const postings = entry.openPostings(); postings.next(); ) {
      weights.push([
        postings.section,
        TAG_WEIGHT_BY_CODE[postings.tagWeightCode],
        COVERAGE_BY_CODE[postings.coverageCode],
      ]);
    }
  }
  for (const row of segment.multiwords.iterateRows())
    weights.push([row.section, TAG_WEIGHT_BY_CODE[row.tagWeightCode]]);
  return weights.sort();
}

describe('Segment', () => {
  test('returns its ids, records, positions, multi-word terms and columns', () => {
    expect(hashTerm(COLLIDING_WORDS[0])).toBe(hashTerm(COLLIDING_WORDS[1]));
    const property = fc.property(arbitraryDocuments, (documents) => {
      expect(readContents(createMemorySegment(documents))).toEqual(documents.map(getExpectedContents));
    });
    fc.assert(property, { examples: [[LARGE_COLLECTION]] });
  });

  test('finds each term of a table with many pages, and no other', () => {
    const text = Array.from({ length: 4000 }, (_, i) => `w${i}`);
    const segment = createMemorySegment([{ id: 'a', sections: [{ text }] }]);
    expect(text.filter((stem) => segment.terms.get(stem)?.postingCount !== 1)).toEqual([]);
    expect(text.filter((stem) => segment.terms.get(`${stem}x`))).toEqual([]);
    expect(text.filter((stem, i) => !segment.multiwords.seek(hashMultiword([stem, `w${i + 1}`])))).toEqual(['w3999']);
  });

  test('stores tag weights within a few percent, down to 0.001', () => {
    const property = fc.property(fc.integer({ min: 0, max: 1000 }), (thousandths) => {
      const weight = thousandths / 1000;
      const segment = createMemorySegment([{ id: 'a', sections: [{ text: ['a', 'b', 'a'] }], weight }]);
      for (const [, tagWeight, coverage = weight] of readWeights(segment)) {
        expect(Math.abs(tagWeight - weight)).toBeLessThanOrEqual(0.06 * weight);
        expect(Math.abs(coverage - weight)).toBeLessThan(0.005);
      }
    });
    fc.assert(property);
  });

  test('finds the stems of a prefix, even where the stem is shorter than the prefix', () => {
    const segment = createMemorySegment([{ id: 'a', sections: [{ text: FORMS }] }]);
    expect([...segment.findPrefixStems('a')].sort()).toEqual(['a', 'ab']);
    expect([...segment.findPrefixStems('abs')]).toEqual(['ab']);
    expect([segment.findStem('abs'), segment.findStem('abc')]).toEqual(['ab', undefined]);
  });

  test('finds the last document with an id, even if ids collide', () => {
    expect(hashId(COLLIDING_WORDS[0])).toBe(hashId(COLLIDING_WORDS[1]));
    const arbitraryIds = fc.array(fc.constantFrom(...COLLIDING_WORDS, '__proto__', 'a b', '\ud800'), { minLength: 1 });
    const property = fc.property(arbitraryIds, (ids) => {
      const segment = createMemorySegment(ids.map((id) => ({ id, sections: [{}] })));
      for (const id of [...COLLIDING_WORDS, ...ids])
        expect(segment.ids.find(hashId(id), () => id)).toBe(ids.lastIndexOf(id));
    });
    fc.assert(property);
  });
});

test('a merged segment equals a new segment of the live documents', () => {
  const arbitraryInputs = fc.array(fc.tuple(arbitraryDocuments, fc.array(fc.nat(19))), { minLength: 1, maxLength: 4 });
  const property = fc.property(arbitraryInputs, (inputs) => {
    const liveDocuments = inputs.flatMap(([documents, deleted]) =>
      documents.filter((_, doc) => !deleted.includes(doc)),
    );
    fc.pre(liveDocuments.length > 0);
    const segments = inputs.map(([documents, deletedDocs]) => {
      const deleted = new DocSet(documents.length);
      for (const doc of deletedDocs) if (doc < documents.length) deleted.add(doc);
      return { segment: createMemorySegment(documents), deleted };
    });
    const { sink, source } = createMemoryValues();
    Array.from(mergeSegments(segments, sink));
    const rebuiltSegment = createMemorySegment(liveDocuments);
    const merged = new Segment(source, rebuiltSegment.documentCount, rebuiltSegment.sectionCount);
    expect(readContents(merged)).toEqual(liveDocuments.map(getExpectedContents));
    expect(readWeights(merged)).toEqual(readWeights(rebuiltSegment));
    for (const kind of ['fields', 'columns'])
      expect(merged.summary[kind].toSorted()).toEqual(rebuiltSegment.summary[kind].toSorted());
  });
  const largeInputs = [
    [LARGE_COLLECTION.slice(0, 700), [3, 512]],
    [LARGE_COLLECTION.slice(700), []],
  ];
  fc.assert(property, { examples: [[largeInputs]] });
});
