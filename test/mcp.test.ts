import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { indexFiles } from '../dist/lib/index.js';
import { withIndex } from '../scripts/durability/trial-helpers.ts';
import { CLI_PATH, createTempDirectory, runTermwise } from './support/cli.ts';
import { writeFiles } from './support/files.ts';
import { PAPERS } from './support/server.ts';
import { createTempIndex } from './support/temp-index.ts';

const FILLER = 'Record each inspection in the log. '.repeat(20);
const MANUAL = `# Glider manual

${FILLER}

## Landing gear

${FILLER}

### Tire pressure

Inflate the tire to three bar. ${FILLER}

## Canopy

Polish the canopy weekly. ${FILLER}
`;

const client = new Client({ name: 'test', version: '1' });
const { index, directory } = await createTempIndex();

beforeAll(async () => {
  await index.add([...PAPERS, { id: 'emoji', text: `a${'😀'.repeat(100)}`, notes: 'canopy '.repeat(100) }]);
  await index.add([{ id: 'paged', text: 'First page. Second page.', $pages: [0, 12] }]);
  await indexFiles(index, [join(writeFiles(directory, { 'manual.md': MANUAL }), 'manual.md')]);
  await index.close();
  const args = [CLI_PATH, 'mcp', '--description', 'Aircraft manuals'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: directory }));
});

afterAll(() => client.close());

async function callTool(name, parameters) {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: parameters });
  if (isError) throw new Error(content[0].text);
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  return structuredContent;
}

test('lists only read-only tools, and the description of the collection', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    'search',
    'describe_index',
    'read_section',
    'read_document',
    'get_outline',
  ]);
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  expect(tools[0].description).toContain('Aircraft manuals');
});

test('search returns a section, by whose anchor, heading or offset it can be read', async () => {
  const [hit] = (await callTool('search', { query: 'how much to inflate the tire?' })).hits;
  const headings = ['Glider manual', 'Landing gear', 'Tire pressure'];
  expect(hit).toMatchObject({ id: 'manual.md', headings, anchor: 'tire-pressure' });
  expect(hit.text).toMatch(/^Tire pressure\s+Inflate/);
  for (const selector of [{ anchor: '#tire-pressure' }, { heading: 'tire pressure' }, { offset: hit.offset + 50 }]) {
    expect(await callTool('read_section', { id: hit.id, ...selector })).toMatchObject({ headings, text: hit.text });
  }
});

test('search applies filters and a sort order, and truncates long fields', async () => {
  const { hits } = await callTool('search', { filters: ['year>=1990'], sort: '-year', sections: false });
  const expected = PAPERS.filter(({ year }) => year >= 1990).sort((a, b) => b.year - a.year);
  expect(hits.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
  const [hit] = (await callTool('search', { query: 'notes:canopy' })).hits;
  expect(hit.fields.notes).toHaveLength(301);
});

test.each(['search', 'describe_index'])('%s explains why a filter matches nothing', async (name) => {
  expect((await callTool(name, { filters: ['yaer>1990'] })).notices).toEqual([expect.stringContaining('"yaer"')]);
});

test('a section includes its subsections, and get_outline lists them', async () => {
  const { text } = await callTool('read_section', { id: 'manual.md', heading: 'Landing gear' });
  expect([text.includes('Inflate'), text.includes('Polish')]).toEqual([true, false]);
  const { headings } = await callTool('get_outline', { id: 'manual.md', maxLevel: 2 });
  expect(headings.map(({ anchor }) => anchor)).toEqual(['glider-manual', 'landing-gear', 'canopy']);
});

test.each(['manual.md', 'emoji'])('read_document returns all of %s in well-formed parts', async (id) => {
  const parts = [];
  for (let offset = 0; offset !== undefined; ) {
    const { text, nextOffset } = await callTool('read_document', { id, offset, maxLength: 100 });
    parts.push(text);
    offset = nextOffset;
  }
  expect(parts.filter((part) => part.length > 100 || !part.isWellFormed())).toEqual([]);
  expect(parts.join('')).toBe((await callTool('read_document', { id })).text);
});

test('read_document starts at a page', async () => {
  expect(await callTool('read_document', { id: 'paged', page: 2 })).toMatchObject({ page: 2, text: 'Second page.' });
});

test('describe_index returns the fields and their values', async () => {
  const { author } = PAPERS[0];
  const count = PAPERS.filter((paper) => paper.author === author).length;
  expect(await callTool('describe_index', { facets: ['author'], filters: [`author=${author}`] })).toMatchObject({
    documents: count,
    filterableFields: expect.arrayContaining(['author', 'year']),
    facets: { author: [{ value: author, count }] },
  });
});

test.each([
  ['search', { query: 'wing', filters: ['year 1990'] }, /year 1990/],
  ['search', { query: 'wing', limit: 1_000 }, /limit/],
  ['search', { q: 'wing' }, /"q"/],
  ['read_document', { id: 'missing' }, /no document/],
  ['read_document', { id: 'paged', page: 3 }, /at most 2/],
  ['read_section', { id: 'manual.md', anchor: 'rudder' }, /get_outline/],
  ['read_section', { id: 'manual.md', offset: 1e6 }, /offset must be at most/],
])('%s reports %j as a tool error', async (name, parameters, expectedMessage) => {
  await expect(callTool(name, parameters)).rejects.toThrow(expectedMessage);
});

test('releases the lock between calls, and sees a later write', async () => {
  await withIndex(join(directory, '.termwise'), (writer) => writer.add([{ id: 'new', text: 'An airship.' }]));
  expect((await callTool('search', { query: 'airship' })).hits).toMatchObject([{ id: 'new' }]);
});

test('exits when its input ends, and fails if there is no index', async () => {
  expect(await runTermwise(['mcp'], { cwd: directory })).toEqual({ code: 0, stdout: '', stderr: '' });
  const { code, stderr } = await runTermwise(['mcp'], { cwd: createTempDirectory() });
  expect([code, stderr]).toEqual([1, expect.stringContaining('There is no index')]);
});
