import { IndexDirectory } from '@termwise/index';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { IndexCache } from '../../../index/src/cache.ts';
import { buildSegment, stemTestWord } from '../../../index/src/test-segments.ts';
import { IndexSearcher } from './index-searcher.ts';

fc.configureGlobal({ seed: 7, numRuns: 150 });
const COMMON_WORDS = ['a', 'as', 'b', 'c', 'd'];
const RARE_WORDS = Array.from({ length: 400 }, (_, i) => `w${i}`);
const DOCUMENT_COUNT = 1500;
const arbitraryWord = fc.oneof(
  { arbitrary: fc.constantFrom(...COMMON_WORDS), weight: 3 },
  fc.constantFrom(...RARE_WORDS),
);

// Short sections of few distinct words produce many ties.
const arbitraryText = fc.array(arbitraryWord, { maxLength: 9 });
const arbitraryDocument = fc.record({
  firstSection: fc.record({ text: arbitraryText, title: fc.array(arbitraryWord, { maxLength: 2 }) }),
  otherSections: fc.array(fc.record({ text: arbitraryText }), { maxLength: 2 }),
  weight: fc.constantFrom(0, 0.02, 0.5),
});
const documents = fc.sample(arbitraryDocument, DOCUMENT_COUNT).map(({ firstSection, otherSections, weight }, i) => {
  return { id: `d${(i * 7) % DOCUMENT_COUNT}`, sections: [firstSection, ...otherSections], weight };
});
const liveDocuments = documents.filter((_, i) => i % 9 > 0);
const liveIds = liveDocuments.map(({ id }) => id);

function createScoring(unit, coefficients) {
  const fields = Object.entries({ text: 1, title: 2 });
  const scoring = { unit, k1: 1.2, b: 0.75, word: coefficients, multiword: coefficients, fields };
  return { ...scoring, sectionFields: [], otherLemmaFactor: 0.5, key: JSON.stringify(scoring) };
}

const SECTION_SCORING = createScoring('section', { count: 0.5, coverage: 0.5, stw: 0 });
// Under this scoring, some documents contain a term but score 0 for it.
const DOCUMENT_SCORING = createScoring('document', { count: 0, coverage: 0, stw: 1 });

const arbitraryTerm = fc.oneof(
  arbitraryWord.map((form) => ({ kind: 'word', text: stemTestWord(form), lemma: form })),
  fc
    .tuple(arbitraryWord, arbitraryWord)
    .map((forms) => ({ kind: 'multiword', text: forms.map(stemTestWord).join(' ') })),
);
const arbitraryClause = fc.record({
  term: arbitraryTerm,
  weight: fc.oneof(fc.constant(1), fc.double({ min: 1e-3, max: 20, noNaN: true })),
});
const arbitraryRetrieval = fc.record({
  scoring: fc.constantFrom(SECTION_SCORING, DOCUMENT_SCORING),
  clauses: fc.array(arbitraryClause, { minLength: 1, maxLength: 25, size: 'max' }),
  conditions: fc.constant([]),
  within: fc.constantFrom(undefined, undefined, liveIds.slice(300, 600)),
  match: fc.option(
    arbitraryTerm.map((term) => ({ kind: 'any', terms: [term] })),
    { nil: undefined, freq: 2 },
  ),
  sections: fc.boolean(),
  depth: fc.constantFrom(1, 2, 10, 100, 5000),
});

const createDirectory = () => IndexDirectory.open(':memory:', async () => ({ settings: {}, attachments: {} }));

/** Commits the changes, and returns a searcher that shares the directory's cache. */
async function commitChanges(directory, batches, deletedIds = []) {
  const writer = await directory.openWriter();
  for (const batch of batches) await writer.addSegment(buildSegment(batch));
  for (const id of deletedIds) writer.deleteDocument(id);
  await writer.commit();
  await writer.close();
  return new IndexSearcher(directory.openReader(), directory.cache);
}

let searcher: IndexSearcher;

beforeAll(async () => {
  const batches = [documents.slice(0, 1000), documents.slice(1000, 1001), documents.slice(1001)];
  const deletedIds = documents.filter((_, i) => i % 9 === 0).map(({ id }) => id);
  searcher = await commitChanges(await createDirectory(), batches, deletedIds);
});

const formatHits = ({ hits, sectionIndexes }, depth) =>
  hits
    .slice(0, depth)
    .map(({ id, score }, i) => `${id} ${sectionIndexes?.[i] ?? 0} ${score}`)
    .join();

test('pruned retrieval returns the hits, sections and scores of exhaustive retrieval', async () => {
  const property = fc.asyncProperty(arbitraryRetrieval, async (retrieval) => {
    // Sorting scores every document, and a field that none has leaves the order to the scores.
    const exhaustive = await searcher.retrieve({
      ...retrieval,
      sort: { field: 'none', descending: false, dateOrder: 'monthFirst' },
      depth: 5000,
    });
    expect(formatHits(await searcher.retrieve(retrieval))).toBe(formatHits(exhaustive, retrieval.depth));
  });
  await fc.assert(property, { numRuns: 400 });
});

test('results are the same with a cache that is too small for the postings', async () => {
  const smallCacheSearcher = new IndexSearcher(searcher.reader, new IndexCache(20_000));
  const property = fc.asyncProperty(arbitraryRetrieval, async (retrieval) => {
    expect(formatHits(await smallCacheSearcher.retrieve(retrieval))).toBe(
      formatHits(await searcher.retrieve(retrieval)),
    );
  });
  await fc.assert(property, { numRuns: 50 });
});

test('searchers of different commits can share cached postings in any order', async () => {
  const directory = await createDirectory();
  const searchers = [await commitChanges(directory, [documents.slice(0, 1000)])];
  for (let start = 1000; start < 1200; start += 20) {
    searchers.push(await commitChanges(directory, [documents.slice(start, start + 20)], [documents[start / 2].id]));
    await directory.maybeMerge();
  }
  const property = fc.asyncProperty(fc.constantFrom(...searchers), arbitraryRetrieval, async (shared, retrieval) => {
    const isolated = new IndexSearcher(shared.reader, new IndexCache());
    expect(formatHits(await shared.retrieve(retrieval))).toBe(formatHits(await isolated.retrieve(retrieval)));
  });
  await fc.assert(property);
});

test('cached postings retain frequencies and lengths of any size, as commits append to them', async () => {
  const directory = await createDirectory();
  const clauses = [{ term: { kind: 'word', text: 'a' }, weight: 1 }];
  const counts = [1, 127, 128, 65_535, 65_536, 2];
  const ids = [];
  for (const count of counts) {
    ids.push(`d${count}`);
    const current = await commitChanges(directory, [
      [{ id: `d${count}`, sections: [{ text: Array(count).fill('a') }] }],
    ]);
    const averageLength = (await current.getTotalLength(SECTION_SCORING)) / ids.length;
    const scores = (await current.explain(clauses, SECTION_SCORING, ids)).flat();
    expect(scores.map(({ frequency }) => frequency)).toEqual(counts.slice(0, ids.length));
    expect(scores.map(({ length }) => Math.round(length * averageLength))).toEqual(counts.slice(0, ids.length));
  }
});

describe('a phrase', () => {
  const arbitraryPhrase = fc.oneof(
    fc.array(fc.constantFrom(...COMMON_WORDS), { minLength: 2, maxLength: 4 }),
    // The postings of the common word are then read through a skip list.
    fc.tuple(fc.constantFrom('a', 'as'), fc.constantFrom(...RARE_WORDS)),
  );
  const listFields = ({ sections }) => [sections[0].title, sections.flatMap(({ text }) => text)];

  /** Tries every assignment of distinct positions to the words of the phrase. */
  function containsPhrase(words, phrase, slop, positions = []) {
    const starts = positions.map((position, i) => position - i);
    if (Math.max(...starts) - Math.min(...starts) > slop) return false;
    if (positions.length === phrase.length) return true;
    const isCandidate = (word, position) => word === phrase[positions.length] && !positions.includes(position);
    return words.some((word, i) => isCandidate(word, i) && containsPhrase(words, phrase, slop, [...positions, i]));
  }

  test('matches as a naive matcher does: at any slop, by forms or by stems, and across sections', async () => {
    const arbitraryKind = fc.constantFrom('phrase', 'sequence');
    const property = fc.asyncProperty(arbitraryPhrase, fc.nat(6), arbitraryKind, async (phrase, slop, kind) => {
      const normalizeWords = (words) => (kind === 'phrase' ? words : words.map(stemTestWord));
      const clauses = [{ term: { kind, text: normalizeWords(phrase).join(' '), slop }, weight: 1 }];
      const { hits } = await searcher.retrieve({ scoring: SECTION_SCORING, clauses, conditions: [], depth: 5000 });
      const expected = liveDocuments.filter((document) =>
        listFields(document).some((words) => containsPhrase(normalizeWords(words), normalizeWords(phrase), slop)),
      );
      expect(hits.map(({ id }) => id).sort()).toEqual(expected.map(({ id }) => id).sort());
    });
    await fc.assert(property, { numRuns: 80 });
  });

  test('without slop, is counted once for each start position', async () => {
    const property = fc.asyncProperty(arbitraryPhrase, async (phrase) => {
      const [{ moments }] = await searcher.getTermCounts([{ kind: 'phrase', text: phrase.join(' ') }], SECTION_SCORING);
      const findStarts = (words) => words.filter((_, start) => phrase.every((word, i) => words[start + i] === word));
      expect(moments[0]).toBe(liveDocuments.flatMap(listFields).flatMap(findStarts).length);
    });
    await fc.assert(property, { numRuns: 50 });
  });

  test('has a frequency in a document that is independent of the adjacent documents', async () => {
    const reversedSearcher = await commitChanges(await createDirectory(), [liveDocuments.toReversed()]);
    const property = fc.asyncProperty(arbitraryPhrase, fc.nat(6), async (phrase, slop) => {
      const clauses = [{ term: { kind: 'phrase', text: phrase.join(' '), slop }, weight: 1 }];
      const getFrequencies = async (target) =>
        (await target.explain(clauses, DOCUMENT_SCORING, liveIds)).map(([score]) => score?.frequency).join();
      expect(await getFrequencies(reversedSearcher)).toBe(await getFrequencies(searcher));
    });
    await fc.assert(property, { numRuns: 80 });
  });
});
