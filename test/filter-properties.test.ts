/** Seeded property tests of filters. */
import { describe, expect, it } from 'vitest';
import { SeededRandom } from '../scripts/durability/collection.ts';
import { filterIds, listBackends } from './support/backends.ts';

const TAGS = ['red', 'Red', 'réd', 'reddish', 'blue', 'BLUE', 'sky blue'];
const WORDS = ['wing', 'rotor', 'glider', 'engine', 'nozzle', 'turbine', 'airfoil', 'propeller', 'cockpit', 'runway'];
/** Each is close to a word above or below it, so that it is a candidate for completion and spelling correction. */
const SECRET_WORDS = ['zorblax', 'wingle', 'rotorium', 'glidex', 'turbane', 'nozzlet'];
const DAY_MS = 86_400_000;

function createGenerator(seed) {
  const random = new SeededRandom(seed);
  const pickInteger = (count) => random.nextInt(count);
  const sampleElement = (items) => random.pickElement(items);
  const pickMany = (maxCount, create) => Array.from({ length: pickInteger(maxCount + 1) }, create);
  return { pickInteger, sampleElement, pickMany };
}

const foldText = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const formatDay = (day) => new Date(Date.UTC(2024, 0, 1) + day * DAY_MS).toISOString().slice(0, 10);
const COMPARISONS = { gt: (a, b) => a > b, gte: (a, b) => a >= b, lt: (a, b) => a < b, lte: (a, b) => a <= b };

/** Evaluates filters on a model of a document, in which each field is a list and a date is `2024-03-25`. */
function matchesFilters(model, filters) {
  return Object.entries(filters).every(([name, filter]) => {
    if (name === '$or') return filter.some((operand) => matchesFilters(model, operand));
    if (name === '$and') return filter.every((operand) => matchesFilters(model, operand));
    return matchesField(name, model[name] ?? [], filter);
  });
}

function matchesField(name, values, filter) {
  const hasPair = (operands, isMatch) =>
    [operands].flat().some((operand) => values.some((value) => isMatch(value, operand)));
  // A date operand may be a month, which is compared with that part of the value.
  const toComparable = (value, operand) => (name === 'date' ? value.slice(0, operand.length) : value);
  if (typeof filter !== 'object' || Array.isArray(filter)) {
    return hasPair(filter, (value, operand) => foldText(`${toComparable(value, operand)}`) === foldText(`${operand}`));
  }
  const { exact, prefix, exists, not, ...range } = filter;
  const bounds = Object.entries(range);
  const isInRange = (value) =>
    bounds.every(([operator, bound]) => COMPARISONS[operator](toComparable(value, bound), bound));
  return (
    (exact === undefined || hasPair(exact, (value, operand) => value === operand)) &&
    (prefix === undefined || hasPair(prefix, (value, operand) => foldText(value).startsWith(foldText(operand)))) &&
    (exists === undefined || exists === values.length > 0) &&
    (not === undefined || !matchesField(name, values, not)) &&
    (bounds.length === 0 || values.some(isInRange))
  );
}

function generateFilters(generator, depth) {
  const { pickInteger, sampleElement, pickMany } = generator;
  const operandGenerators = {
    tag: () => sampleElement(TAGS),
    absent: () => sampleElement(TAGS),
    size: () => (pickInteger(12) - 4) / 2,
    date: () => formatDay(pickInteger(90)).slice(0, sampleElement([7, 10])),
  };
  function generateFieldFilter(name) {
    const generateOperand = operandGenerators[name];
    const generateOperators = () =>
      sampleElement([
        () => ({ exists: sampleElement([true, false]) }),
        () => ({ not: generateFieldFilter(name) }),
        ...(name === 'size' || name === 'date'
          ? [
              () => ({ [sampleElement(['gt', 'gte'])]: generateOperand() }),
              () => ({ [sampleElement(['lt', 'lte'])]: generateOperand() }),
            ]
          : [
              () => ({ exact: pickMany(2, generateOperand) }),
              () => ({ prefix: generateOperand().slice(0, 1 + pickInteger(4)) }),
            ]),
      ])();
    return sampleElement([
      generateOperand,
      () => pickMany(3, generateOperand),
      generateOperators,
      () => ({ ...generateOperators(), ...generateOperators() }),
    ])();
  }
  const generateEntry = () => {
    const name = sampleElement(['tag', 'tag', 'size', 'date', 'absent', ...(depth > 0 ? ['$or', '$or', '$and'] : [])]);
    return [
      name,
      name[0] === '$' ? pickMany(3, () => generateFilters(generator, depth - 1)) : generateFieldFilter(name),
    ];
  };
  return Object.fromEntries([generateEntry(), ...pickMany(1, generateEntry)]);
}

describe.each(listBackends('filter properties'))('filters on $name', ({ createIndex }) => {
  it('select and count the same documents as a brute-force evaluation', async () => {
    const generator = createGenerator(17);
    const { pickInteger, sampleElement, pickMany } = generator;
    const index = await createIndex();
    const models = new Map();
    for (let commit = 0; commit < 4; commit++) {
      const documents = Array.from({ length: 40 }, () => {
        const model = {
          tag: pickMany(3, () => sampleElement(TAGS)),
          size: pickMany(2, () => (pickInteger(12) - 4) / 2),
          date: pickMany(2, () => formatDay(pickInteger(90))),
        };
        const id = String(pickInteger(120));
        models.set(id, model);
        const date = model.date.map((day) => sampleElement([day, `${day}T12:30Z`, day.split('-').reverse().join('/')]));
        return {
          id,
          text: '',
          tag: model.tag,
          size: model.size.map((size) => sampleElement([size, size.toFixed(2)])),
          date,
        };
      });
      await index.add(documents);
      const deletedIds = pickMany(10, () => String(pickInteger(120)));
      await index.delete(deletedIds);
      for (const id of deletedIds) models.delete(id);
    }

    const resultSizes = new Set();
    for (let trial = 0; trial < 120; trial++) {
      const filters = generateFilters(generator, 2);
      const expected = [...models].filter(([, model]) => matchesFilters(model, filters));
      const { hits, facets } = await index.search('', { filters, limit: 200, snippets: false, facets: ['tag'] });
      expect(hits.map(({ id }) => id).sort(), JSON.stringify(filters)).toEqual(expected.map(([id]) => id).sort());
      const expectedCounts = {};
      for (const [, { tag }] of expected)
        for (const key of new Set(tag.map(foldText))) expectedCounts[key] = (expectedCounts[key] ?? 0) + 1;
      expect(Object.fromEntries(facets.tag.map(({ value, count }) => [foldText(value), count]))).toEqual(
        expectedCounts,
      );
      resultSizes.add(expected.length);
    }
    expect(resultSizes.size).toBeGreaterThan(15);
  });

  it('reveal no word that only filtered-out documents have', async () => {
    const { sampleElement, pickInteger } = createGenerator(4);
    const documents = Array.from({ length: 60 }, (_, i) => {
      const isSecret = i % 3 === 0;
      const pickWord = () => sampleElement(isSecret ? sampleElement([SECRET_WORDS, WORDS]) : WORDS);
      const createSentence = () => `The ${pickWord()} of a ${pickWord()} ${pickWord()} is near the ${pickWord()}.`;
      return {
        id: `d${i}`,
        title: `The ${pickWord()}`,
        text: `${createSentence()} ${createSentence()}`,
        owner: isSecret ? 'Bob' : 'bob',
        tag: pickWord(),
        date: `${1 + pickInteger(12)}/${1 + pickInteger(12)}/${isSecret ? 1666 : 2024}`,
        [`${pickWord()}_notes`]: pickWord(),
        $source: `${pickWord()}.md`,
      };
    });
    const index = await createIndex(documents.slice(0, 30), documents.slice(30));
    const searchOptions = {
      facets: ['$terms', 'tag', 'date', '$source', 'unknown'],
      rangeFacets: { date: 'auto' },
      facetLimit: 100,
      sort: 'date',
      explain: true,
    };
    const calls = [
      (scope) => index.browse(scope),
      (scope) => index.search('', { ...scope, ...searchOptions }),
      (scope) => index.similar('d1', scope),
      (scope) => index.search(`${sampleElement(WORDS)} unknown:x`, { ...scope, ...searchOptions, feedback: true }),
      ...SECRET_WORDS.slice(0, 3).flatMap((word) => {
        const typo = `${word.slice(0, -2)}q${word.at(-1)}`;
        return [
          (scope) => index.search(typo, scope),
          (scope) =>
            index.search(`${typo}~ ${word.slice(0, 3)}* ${sampleElement(WORDS)}`, {
              ...scope,
              feedback: true,
              explain: true,
            }),
          (scope) => index.search(word.slice(0, -1), { ...scope, prefix: true }),
          (scope) => index.suggest(word.slice(0, 2), { ...scope, limit: 100 }),
          (scope) => index.related(sampleElement(WORDS), { ...scope, limit: 100 }),
        ];
      }),
    ];
    const findSecrets = (response) =>
      [...SECRET_WORDS, '/1666', '"1666'].filter((word) => JSON.stringify(response).toLowerCase().includes(word));
    const visibleIds = await filterIds(index, { owner: { exact: 'bob' } });
    const filters = { owner: { not: { exact: 'Bob' } } };
    let callsWithSecretsCount = 0;
    for (const call of calls) {
      if (findSecrets(await call({})).length > 0) callsWithSecretsCount++;
      for (const scope of [{ filters }, { within: visibleIds }])
        expect(findSecrets(await call(scope)), String(call)).toEqual([]);
    }
    expect(callsWithSecretsCount).toBeGreaterThan(0.75 * calls.length);

    // A filtered-out document or word must be indistinguishable from one that does not exist.
    const listResponses = async () => [
      await index
        .search('wing', { filters, feedback: { relevant: ['d0'] } })
        .then(({ added, notices }) => ({ added, notices })),
      await index.similar('d0', { filters }).catch(({ code, message }) => ({ code, message })),
      await index
        .search('turbane', { filters })
        .then(({ hits, didYouMean }) => ({ hitCount: hits.length, didYouMean })),
      await index.search('zorblax', { filters }),
      await index.related('zorblax', { filters }),
    ];
    const responses = await listResponses();
    expect(responses.slice(0, 3)).toMatchObject([{ added: [] }, { code: 'not-found' }, { didYouMean: 'turbine' }]);
    await index.delete(await filterIds(index, { owner: { exact: 'Bob' } }));
    expect(await listResponses()).toEqual(responses);
  });
});
