import { describe, expect, it } from 'vitest';
import { createTempIndex } from './support/temp-index.ts';

const { index } = await createTempIndex();
await index.add([
  { id: 'capsule', tenant: 'a', title: 'Design', text: 'Encapsulation hides the state of an object.' },
  { id: 'escape', tenant: 'a', text: 'Prisoners escape through the boundary fence; contact the warden.' },
  {
    id: 'layer',
    tenant: 'a',
    title: 'Helicopter',
    text: 'The boundary layer of a Blue Fox rotor, part 55810 or ZX4410.',
  },
  { id: 'theory', tenant: 'a', text: 'A theory of the water-cooled rotor. They receive grants.' },
  { id: 'secret', tenant: 'b', text: 'The contract with Zanzibar Holdings covers each motor.' },
]);

const searchIds = async (query, options) =>
  (await index.search(query, options)).hits
    .map(({ id }) => id)
    .sort()
    .join(' ');

describe('typo correction', () => {
  it.each([
    ['helicoptre', 'layer', 'helicopter'],
    ['recieve', 'theory', 'receive'],
    ['encapsulatoin', 'capsule', 'encapsulation'],
    ['incapsulasion', '', undefined],
    ['encapsolaton', 'capsule', 'encapsulation'],
    ['encaps', 'capsule', 'encaps*'],
    ['+bondary +fence', 'escape', '+boundary +fence'],
    ['title:helicoptr', 'layer', 'title:helicopter'],
    ['watter-cooled', 'theory', 'water-cooled'],
  ])('%s finds: %s', async (query, ids, didYouMean) => {
    const result = await index.search(query);
    expect(result.hits.map(({ id }) => id).join(' ')).toBe(ids);
    expect(result.notices.map(({ code }) => code)).toEqual(ids ? ['typo-corrected'] : []);
    if (ids) expect(result.didYouMean).toBe(didYouMean);
  });

  it('searches for all nearest words, the most frequent first, and names them', async () => {
    const { hits, notices } = await index.search('votor');
    expect(hits.map(({ id }) => id).slice(2)).toEqual(['secret']);
    expect(notices[0].message).toMatch(/"votor".*"rotor" or "motor"/);
  });

  it('adds the multi-word terms of the corrected text', async () => {
    expect((await index.search('bondary layer')).terms.map(({ term }) => term)).toContain('boundary layer');
  });

  it.each([
    'layr',
    '55811',
    'ZX4411',
    '"helicoptre"',
    'was a "helicoptre" used here?',
    'sales@helicoptre.example',
    'helicoptre_id',
    'an ESCAPO report',
    'title:boundary',
  ])('does not correct %s', async (query) => {
    expect(await index.search(query)).toMatchObject({ hits: [], notices: [] });
  });

  it('does not correct an excluded word', async () => {
    expect(await searchIds('rotor -helicoptre')).toBe('layer theory');
  });

  it('is disabled by typos: false, unlike compound matching', async () => {
    const result = await index.search('helicoptre', { typos: false });
    expect([result.hits, result.notices, result.didYouMean]).toEqual([[], [], undefined]);
    expect(await searchIds('bluefox', { typos: false })).toBe('layer');
  });

  it('corrects at most eight words of a query', async () => {
    const query = [...'abcdfghijklm'].map((letter) => `helicopt${letter}r`).join(' ');
    expect((await index.search(query)).notices).toHaveLength(8);
  });

  it.each([{ filters: { tenant: 'a' } }, { within: ['capsule', 'escape', 'layer', 'theory'] }])(
    'reveals no word from outside %j',
    async (scope) => {
      expect(await index.search('zanzibor', { ...scope, snippets: false })).toMatchObject({ hits: [], notices: [] });
      expect(await index.search('zanzib', { ...scope, snippets: false })).toMatchObject({ hits: [], notices: [] });
      expect((await index.search('votor', scope)).notices[0].message).not.toContain('motor');
      // A filter does not turn a dictionary word into its neighbor "contact".
      expect(await searchIds('contract', scope)).toBe('');
    },
  );
});

describe('search-as-you-type', () => {
  it('finds the word at every length of its prefix, without a correction', async () => {
    for (let length = 3; length <= 'encapsulation'.length; length++) {
      const result = await index.search('encapsulation'.slice(0, length), { prefix: true });
      expect([result.hits.map(({ id }) => id), result.notices, result.didYouMean]).toEqual([
        ['capsule'],
        [],
        undefined,
      ]);
    }
  });

  it.each([
    ['boundary la', 'layer'],
    ['boundary la ', ''],
    ['bou layer', ''],
    ['bondary fe', 'escape'],
    ['rotor the', 'layer theory'],
    ['rotor theo', 'theory'],
    ['water-coo', 'theory'],
    ['rotor +water-coo', 'theory'],
    ['rotor title:heli', 'layer'],
    ['rotor -theo', 'layer theory'],
  ])('with prefix and operator and, %j finds: %s', async (query, ids) => {
    expect(await searchIds(query, { prefix: true, operator: 'and' })).toBe(ids);
  });

  it.each([
    ['the boundary of a rotor', 'layer'],
    ['boundary rotor OR warden', 'escape layer'],
    ['+boundary rotor', 'layer'],
    ['bound* rot*', 'layer'],
    ['the boundary -fence', 'layer'],
    ['rotor zyxqwv', ''],
    ['watercooled rotor', 'theory'],
  ])('with operator and, %s finds: %s', async (query, ids) => {
    expect(await searchIds(query, { operator: 'and' })).toBe(ids);
  });

  it('with operator and, a synonym satisfies its word', async () => {
    expect(await searchIds('chopper rotor', { operator: 'and', synonyms: 'chopper, helicopter' })).toBe('layer');
  });
});

describe('notices and negation', () => {
  it('returns the notices of the parser, without field names under a filter', async () => {
    expect((await index.search('titel:design')).notices).toMatchObject([{ message: expect.stringMatching(/"title"/) }]);
    const { notices } = await index.search('titel:design', { filters: { tenant: 'a' } });
    expect(notices).toMatchObject([{ message: expect.not.stringMatching(/"title"/) }]);
  });

  it.each(['NOT NOT rotor', 'NOT (NOT rotor)', '-(-rotor)'])('%s scores as the word alone', async (query) => {
    expect((await index.search(query)).hits).toEqual((await index.search('rotor')).hits);
  });

  it.each([
    ['rotor -theory', ''],
    ['rotor fence -theory', 'escape'],
    ['+rotor fence', 'escape'],
  ])('with a weight of 0 for rotor, %s finds: %s', async (query, ids) => {
    expect(await searchIds(query, { weights: [{ term: 'rotor', weight: 0 }] })).toBe(ids);
  });
});
