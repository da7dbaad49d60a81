import { describe, expect, it } from 'vitest';
import { createTempIndex } from './support/temp-index.ts';

const parseGroups = (text) => text.split(',').map((group) => group.trim().split('|'));

/** Each spelling in a group must find the others. */
const EQUIVALENT_GROUPS = {
  inflections: parseGroups(`child|children, goose|geese, tooth|teeth, woman|women, ox|oxen, wolf|wolves, shelf|shelves,
    swim|swam|swum|swimming, teach|taught, buy|bought, write|wrote|written, fly|flew|flown, criterion|criteria,
    phenomenon|phenomena, cactus|cacti, matrix|matrices, thesis|theses, larva|larvae, bacterium|bacteria,
    appendix|appendices, nucleus|nuclei, gas|gases, lens|lenses, virus|viruses, alias|aliases, campus|campuses,
    quiz|quizzes, potato|potatoes, CPU|CPUs, URL|URLs, DVD|DVDs, API|APIs, MP3|MP3s, GPU|gpus, fireman|firemen, NGO|ngos, mRNA|mRNAs, schoolchild|schoolchildren,
    leaf|leaves, see|saw, grind|ground, person|people`),
  spellings: parseGroups(`flavour|flavor|flavoured, centre|center|centres, analyse|analyze, defence|defense,
    catalogue|catalog, travelled|traveled, optimisation|optimization, grey|gray, tyre|tire, aluminium|aluminum,
    paediatric|pediatric, programme|program, jewellery|jewelry, sceptical|skeptical, manoeuvre|maneuver, mould|mold,
    licence|license, aeroplane|airplane, sulphur|sulfur, plough|plow, oestrogen|estrogen, fulfil|fulfill`),
  compounds: parseGroups(`website|web site|web-site, login|log in|log-in, sealevel|sea level|sea-level,
    healthcare|health care, wifi|Wi-Fi, email|e-mail, backup|back up|back-up, wavelengths|wave length,
    kubeflow|KubeFlow|kube-flow, xray|x-ray, 7m|7 m, 64GB|64 GB, 2.5mm|2.5 mm, 12V|12 V, B12|B-12`),
};
/** The first word of a pair must not find the second. */
const UNRELATED_PAIRS =
  parseGroups(`news|new, sawmill|seen, GPS|GP, promise|prize, four|for, hour|hor, notable|not able,
  therapist|the rapist, satin|sat in, 9m|9 km, 5581|5582, AX-2210|BY-2211, better|good, basis|base, tour|tor`);
/** The query must find the text. */
const FRAGMENTS = parseGroups(`t480|ThinkPad T480s, wh1000|Sony WH1000XM4, 7731|part ZR7731QX, 4.18|kernel 4.18.2,
  555-0142|call (202) 555-0142, 2025550142|call 202-555-0142, 7946 0958|dial 02079460958,
  harbor.example|visit docs.harbor.example, pier|mail pier@dock.example`);

const { index } = await createTempIndex();
const { index: termIndex } = await createTempIndex();
const texts = new Set([...Object.values(EQUIVALENT_GROUPS).flat(2), ...UNRELATED_PAIRS.flat()]);
for (const [, text] of FRAGMENTS) texts.add(text);
await index.add([...texts].map((text) => ({ id: text, text: `It is ${text} there.` })));

const searchIds = async (query, options, target = index) =>
  (await target.search(query, { typos: false, snippets: false, limit: 100, ...options })).hits.map(({ id }) => id);

describe.each(Object.entries(EQUIVALENT_GROUPS))('%s', (_, groups) => {
  it.each(groups.map((group) => [group]))('%j match each other', async (group) => {
    for (const query of group) {
      expect(await searchIds(query, { operator: 'and' }), query).toEqual(expect.arrayContaining(group));
    }
  });
});

it.each(UNRELATED_PAIRS)('%s does not find %s', async (query, unrelated) => {
  const ids = await searchIds(query);
  expect(ids[0]).toBe(query);
  expect(ids).not.toContain(unrelated);
});

it.each(FRAGMENTS)('%s finds "%s"', async (query, text) => {
  expect(await searchIds(query)).toContain(text);
});

it('a form that is also another word ranks that word first, and excludes only that word', async () => {
  expect(await searchIds('saw')).toEqual(['saw', 'see', 'seen']);
  expect(await searchIds('see -saw')).toContain('see');
  expect(await searchIds('see -saw')).not.toContain('saw');
});

it('highlights the matched spelling', async () => {
  const getHighlights = async (query, id) => {
    const [hit] = (await index.search(query, { within: [id] })).hits;
    return hit.highlights.map((span) => hit.snippet.slice(...span)).join(' ');
  };
  expect(await getHighlights('goose', 'geese')).toBe('geese');
  expect(await getHighlights('website', 'web site')).toBe('web site');
  expect(await getHighlights('sealevel', 'sea level')).toBe('sea level');
  expect(await getHighlights('t480', 'ThinkPad T480s')).toBe('T480s');
});

it('a search for an index term finds the document that has the term', async () => {
  const plurals = 'skies spies metastases helices testes wharves penises leaves criteria axes mid-1960s SDKs'.split(
    ' ',
  );
  await termIndex.add(plurals.map((plural) => ({ id: plural, text: `They studied the ${plural}.` })));
  for (const id of plurals) {
    const terms = (await termIndex.search('', { within: [id], facets: ['$terms'] })).facets.$terms;
    expect(terms, id).not.toEqual([]);
    for (const { value } of terms) expect(await searchIds(value, { operator: 'and' }, termIndex), value).toContain(id);
  }
});

describe('ranking', async () => {
  const { index: rankingIndex } = await createTempIndex();
  const cases = [
    ['organ', 'Surgeons transplanted two organs within a single night.', 'The organization met.'],
    ['operate', 'Two pilots operated the crane during the long winter.', 'An operator called.'],
    ['relativity', 'Einstein explained relativity within a short pamphlet.', 'Distant relations came.'],
    ['animal', 'Keepers feed the animals before the gates open.', 'An animation studio.'],
    ['data base', 'Our database is copied nightly.', 'The army base closed early.'],
    ['sea level', 'Towns lie below sealevel.', 'The sea froze over.'],
    ['QX-500', 'Spare belts for the QX-500 sander arrive soon.', '500 copies of QX.'],
    ['k4410', 'Toner for the K4410 printer is sold here.', 'Toner for K4410DN.'],
  ];
  await rankingIndex.add(cases.flatMap(([, ...documents]) => documents.map((text) => ({ id: text, text }))));

  it.each(cases)('%s ranks "%s" above "%s"', async (query, first, second) => {
    expect(await searchIds(query, {}, rankingIndex)).toEqual([first, second]);
  });
});
