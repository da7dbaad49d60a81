import { expect, test } from 'vitest';
import { Analyzer, loadModels } from '../analyzer.ts';
import { rankTerms } from '../extraction/rank-terms.ts';

const models = await loadModels();
const analyzer = new Analyzer(models, 'en');
const TEXT = 'Aerofoils stall when their boundary layers separate. An airfoil needs a thin boundary layer.';
const PREFIXES = `@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix : <http://example.org/> .
  @prefix xl: <http://www.w3.org/2008/05/skos-xl#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .\n`;
const TURTLE = `${PREFIXES}
  :scheme a skos:ConceptScheme ; skos:prefLabel "Stall" .
  :1 skos:prefLabel "Airfoils"@en-US, "Tragflächen"@de ; skos:altLabel "Aerofoils"@en .
  :2 xl:prefLabel [ xl:literalForm "Boundary layer"@en ] .
  :3 skos:prefLabel "Thin" ; owl:deprecated true .`;
const RDF_XML = `<?xml version="1.0"?>
  <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:skos="http://www.w3.org/2004/02/skos/core#">
  <skos:Concept rdf:about="http://example.org/1"><skos:prefLabel xml:lang="en">Airfoils</skos:prefLabel>
  <skos:hiddenLabel>aerofoil</skos:hiddenLabel></skos:Concept>
  <skos:Concept rdf:about="http://example.org/2"><skos:prefLabel>Boundary layer</skos:prefLabel></skos:Concept></rdf:RDF>`;
const N_TRIPLES = [
  [1, 'prefLabel', 'Airfoils'],
  [1, 'altLabel', 'Aerofoils'],
  [2, 'prefLabel', 'Boundary layer'],
].map(([id, name, label]) => `<http://example.org/${id}> <http://www.w3.org/2004/02/skos/core#${name}> "${label}" .`);

async function listConcepts(text, vocabulary, options = {}) {
  return (await rankTerms(analyzer, { text }, { vocabulary, ...options })).map(({ term }) => term).sort();
}

test.each([
  ['Turtle', TURTLE],
  ['RDF/XML', RDF_XML],
  ['N-Triples', N_TRIPLES.join('\n')],
  [
    'CSV',
    'uri,prefLabel,altLabel\nhttp://example.org/1,Airfoils,wing section|Aerofoils\nhttp://example.org/2,Boundary layer,',
  ],
  ['CSV without a header', 'Airfoils,Aerofoils,http://example.org/1\nBoundary layer,http://example.org/2\n'],
  [
    'a spreadsheet export',
    '\ufeffThesaurus;;\r\n;;\r\nPreferred label;Synonym 1;URI\r\nAirfoils;;http://example.org/1\r\n;Aerofoils;http://example.org/1\r\n"Boundary layer";;http://example.org/2\r\n',
  ],
])('a vocabulary in %s yields its concepts, with their URIs and the frequency of all labels', async (_, vocabulary) => {
  const terms = await rankTerms(analyzer, { text: TEXT }, { vocabulary });
  expect(terms.map(({ term, uri, frequency }) => [term, uri, frequency]).sort()).toEqual([
    ['Airfoils', 'http://example.org/1', 2],
    ['Boundary layer', 'http://example.org/2', 2],
  ]);
});

test.each(['combined', 'stw-idf', 'beta'])('a concept has the %s weight of the term that it matches', async (by) => {
  const [concept] = await rankTerms(analyzer, { text: TEXT }, { by, vocabulary: 'Boundary layers' });
  const terms = await rankTerms(analyzer, { text: TEXT }, { by, limit: 100 });
  expect(concept.weight).toBe(terms.find(({ term }) => term === 'boundary layer').weight);
});

test.each([
  ['Mice', 'We saw a mouse.'],
  ['Colour centres', 'It has a color center.'],
  ['"Libraries, Academic"', 'We use an academic library.'],
  ['Information retrieval', 'It aids the retrieval of information.'],
  ['Video on demand', 'They sell video-on-demand.'],
  ['Data bases', 'The database grew.'],
  ['Café', "The cafe's door is shut."],
  ['U.S.', 'They left the US.'],
  ['AIDS (Disease)', 'They treat AIDS.'],
  ['Turbulence', 'It caused turbu-\nlence there.'],
])('the label %s matches %j', async (label, text) => {
  expect(await listConcepts(text, label)).toEqual([label.replaceAll('"', '')]);
});

test.each([
  ['Universe', 'They left the university.'],
  ['Accounting', 'She opened an account.'],
  ['AIDS', 'They sell hearing aids.'],
  ['Lead', 'These errors can lead to a stall.'],
  ['Boundary layer', 'We crossed the boundary. Layers of ice cover it.'],
  ['Mercury (Planet)\nMercury (Metal)', 'We saw mercury.'],
])('the label %j does not match %j', async (label, text) => {
  expect(await listConcepts(text, label)).toEqual([]);
});

test('the longest label matches', async () => {
  expect(await listConcepts(TEXT, 'Layers\nBoundaries\nBoundary layer')).toEqual(['Boundary layer']);
});

test('a shared label resolves by its qualifier or by linked concepts', async () => {
  const vocabulary = `${PREFIXES} :a skos:prefLabel "Mercury (Planet)" .
    :b skos:prefLabel "Mercury (Metal)" ; skos:related :c . :c skos:prefLabel "Thermometers" .`;
  expect(await listConcepts('The nearest planet is Mercury.', vocabulary)).toEqual(['Mercury (Planet)']);
  expect(await listConcepts('The thermometer has mercury.', vocabulary)).toEqual(['Mercury (Metal)', 'Thermometers']);
});

test('labels are those of the language, in its inflections', async () => {
  const terms = await rankTerms(
    new Analyzer(models, 'de'),
    { text: 'Die Tragfläche ist dünn.' },
    { vocabulary: TURTLE },
  );
  expect(terms).toMatchObject([{ term: 'Tragflächen', uri: 'http://example.org/1' }]);
});

test('corrections drop a concept by its preferred label', async () => {
  expect(await listConcepts(TEXT, TURTLE, { corrections: 'drop: airfoils' })).toEqual(['Boundary layer']);
});

test.each([
  ['', /no concepts/],
  ['thesaurus.ttl', /is a file name/],
  ['{"@context": {}}', /JSON-LD/],
  [`${PREFIXES} :1 skos:prefLabel "a`, /invalid Turtle.*line 3/],
  [RDF_XML.slice(0, -30), /invalid RDF\/XML/],
  [`${PREFIXES} :1 skos:prefLabel "aile"@fr .`, /in the language "en"/],
  ['prefLabel,altLabel\nLibraries, Academic,college library', /more cells than the header/],
])('the vocabulary %j is rejected with the cause', async (vocabulary, message) => {
  await expect(listConcepts(TEXT, vocabulary)).rejects.toThrow(message);
});
