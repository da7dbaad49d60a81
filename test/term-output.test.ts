import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test } from 'vitest';
import { openIndex, summarize, termsCsv } from '../packages/engine/src/index.ts';
import { createTempDirectory, runTermwise } from './support/cli.ts';
import { writeFiles } from './support/files.ts';

test('in CSV, terms and ids that a spreadsheet would evaluate or convert stay text', async () => {
  const inputs = ['=cmd|a', '@risk', '-ogy', 'SEPT2', '3/4', '007', '1e5', 'true', 'a, "b"', 'March hare', '1984'];
  const terms = inputs.map((term) => ({ term, weight: 0.5, topic: 'subtopic', frequency: 1, key: '' }));
  let csv = '';
  for await (const chunk of termsCsv([{ id: '+1', terms }])) csv += chunk;
  const rows = parse(csv, { bom: true, columns: true });
  expect(rows.map(({ term }) => term)).toEqual([...inputs.slice(0, 8).map((term) => `'${term}`), ...inputs.slice(8)]);
  expect(rows[0]).toEqual({ id: "'+1", term: "'=cmd|a", uri: '', weight: '0.5000', topic: 'subtopic', frequency: '1' });
});

test('the commands read a vocabulary as Excel saves it, write CSV, and do not overwrite a Word document', async () => {
  const cwd = writeFiles(createTempDirectory(), {
    'a.txt': 'The aerofoils stalled.',
    'labels.txt': '\ufeffprefLabel\taltLabel\tURI\r\nAirfoils\tAerofoil\turn:1\r\n',
    'book.docx': 'PK manuscript',
  });
  const { stdout } = await runTermwise(['terms', 'a.txt', '--vocabulary', 'labels.txt', '--csv'], { cwd });
  expect(parse(stdout, { bom: true, columns: true })).toMatchObject([{ id: 'a.txt', term: 'Airfoils', uri: 'urn:1' }]);
  expect(await runTermwise(['book-index', 'a.txt', '--docx', 'book.docx'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('would be overwritten'),
  });
}, 60_000);

test('tags in a document are not among the terms that find similar documents', async () => {
  const index = await openIndex(':memory:');
  onTestFinished(() => index.close());
  await index.add([
    { id: 'thesis', text: 'Wings<sup>1</sup> stall<sup>2</sup> at high angles<sup>3</sup>.' },
    { id: 'wings', text: 'Swept wings stall early.' },
    { id: 'cakes', text: 'Cakes<sup>4</sup> need sugar<sup>5</sup>.' },
  ]);
  expect((await index.similar('thesis')).hits.map(({ id }) => id)).toEqual(['wings']);
});

test('a summary has no list item and no fragment', async () => {
  const statements = [
    'The experiments were carried out over several years, and they gave promising results.',
    'An index term is an expression that describes the content of a document.',
  ];
  const text = [
    statements[0],
    'An automatic indexer that extracts index terms and weights them by their burstiness.',
    '- The automatic indexer uses hyphenated phrases as a guide to other index terms.',
    'of the automatic indexer are weighted by the burstiness of each index term.',
    statements[1],
  ].join('\n\n');
  expect((await summarize(text, { sentences: 2 })).map((sentence) => sentence.text)).toEqual(statements);
});

test('semantic raises the terms that are similar to the document, and needs an index with embeddings', async () => {
  const document = { id: 'a', text: 'The glacier is near the volcano.' };
  const embed = (texts) => texts.map((text) => [Number(text.includes('volcano')), 0.1]);
  const index = await openIndex(':memory:', { embeddingModel: { name: 'volcano', dimensions: 2, embed } });
  const lexicalIndex = await openIndex(':memory:');
  onTestFinished(() => Promise.all([index.close(), lexicalIndex.close()]).then(() => {}));
  await index.add([document]);
  const getWeights = async (options) =>
    Object.fromEntries((await index.terms('a', options)).map(({ term, weight }) => [term, weight]));
  const [lexical, semantic] = [await getWeights({}), await getWeights({ semantic: true })];
  expect(semantic.volcano).toBeGreaterThan(lexical.volcano);
  expect(semantic.glacier).toBeLessThan(lexical.glacier);
  await expect(lexicalIndex.terms(document, { semantic: true })).rejects.toThrow('has no embeddings');
});
