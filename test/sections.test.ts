import { describe, expect, it } from 'vitest';
import { listBackends } from './support/backends.ts';
import { createTempDirectory, runTermwise } from './support/cli.ts';
import { openTestIndex } from './support/cluster.ts';

const FILLER = 'Nothing much happens in this dull sentence. '.repeat(12).trim();

/** Builds a document from blocks, of which `## Name` is a heading of level 2. */
function createDocument(id, title, blocks) {
  const document = { id, title, text: '', $headings: [], $headingLevels: [], $anchors: [] };
  for (const block of blocks) {
    const [, marks, content] = /^(#*) ?(.*)$/s.exec(block);
    if (marks) {
      document.$headings.push([document.text.length, document.text.length + content.length]);
      document.$headingLevels.push(marks.length);
      document.$anchors.push(content.toLowerCase().replaceAll(' ', '-'));
    }
    document.text += `${content}\n\n`;
  }
  return document;
}

const MANUAL = createDocument('manual', 'Hangar Handbook', [
  '# Contents',
  'Engines\nOil filter\nIgnition timing\nPropeller balance\nLanding gear\nTire pressure',
  '# Engines',
  `${FILLER} A plumber cannot service them.`,
  '## Oil filter',
  `Replace the cartridge every fifty hours. ${FILLER}`,
  '## Magnetos',
  `${FILLER} ${FILLER} ${FILLER} Check the ignition timing with a lamp. Keep the invoice.`,
  '# Landing gear',
  `Inspect the struts for oil. ${FILLER} File a report.`,
  '# Hangar handbook',
  'This hangar handbook supersedes the old hangar handbook.',
]);
const NOTES = [
  { id: 'note', text: 'File the plumber invoice.' },
  { id: 'memo', text: `The hangar door sticks. ${FILLER}` },
];

describe.each(listBackends('sections'))('sections in $name', ({ createIndex }) => {
  it('rank, name and highlight the best section, and match over the whole document', async () => {
    const index = await createIndex([MANUAL, ...NOTES]);
    const searchFirst = async (query, options = {}) => (await index.search(query, options)).hits[0];
    const searchIds = async (query) => (await index.search(query)).hits.map(({ id }) => id);

    // The manual has all three words, but in three sections.
    expect(await searchIds('plumber invoice file')).toEqual(['note', 'manual']);
    expect(await searchIds('+cartridge +struts')).toEqual(['manual']);
    expect(await searchIds('plumber -struts')).toEqual(['note']);
    expect(await searchIds('"report hangar handbook"')).toEqual(['manual']);

    for (const ranking of ['stw', 'bm25', 'thesis']) {
      const { section, snippet, passage } = await searchFirst('cartridge', { ranking });
      expect(section).toMatchObject({ headings: ['Engines', 'Oil filter'], anchor: 'oil-filter' });
      expect(MANUAL.text.slice(section.start, section.end)).toMatch(/^Oil filter\n\nReplace.*sentence\.\n\n$/s);
      expect(MANUAL.text.slice(passage.start, passage.end)).toBe(snippet);
    }
    expect((await searchFirst('oil')).section.anchor).toBe('oil-filter');
    expect((await searchFirst('hangar handbook')).section.start).toBe(0);
    expect((await searchFirst('door')).section).toEqual({ headings: [], start: 0, end: NOTES[1].text.length });

    // The table of contents is the shorter section, and scores higher.
    expect(await searchFirst('ignition timing')).toMatchObject({
      section: { anchor: 'magnetos' },
      snippet: expect.stringContaining('with a lamp'),
    });
    expect((await searchFirst('propeller')).section.anchor).toBe('contents');

    const { score, explanation } = await searchFirst('engine oil', { explain: true });
    expect(explanation.reduce((sum, term) => sum + term.score, 0)).toBeCloseTo(score, 5);
    expect((await searchFirst('cartridge', { snippetLength: 30 })).snippet.length).toBeLessThanOrEqual(30);
    await expect(index.search('oil', { snippetLength: 3 })).rejects.toMatchObject({ code: 'usage' });
    expect(await index.get('manual')).toEqual(MANUAL);
  });

  it('are hits of their own with `sections`, while the total counts documents', async () => {
    const index = await createIndex([MANUAL, ...NOTES]);
    const { hits, total } = await index.search('oil', { sections: true, total: true });
    expect(total).toBe(1);
    expect(hits.map(({ section }) => section.anchor)).toEqual(['oil-filter', 'contents', 'landing-gear']);
    for (const { section } of hits) expect(section.text).toBe(MANUAL.text.slice(section.start, section.end));
    expect((await index.search('oil', { sections: true, offset: 1 })).hits).toEqual(hits.slice(1));
  });

  it('supply feedback terms from the best section only', async () => {
    const index = await createIndex([
      MANUAL,
      { id: 'a', text: 'Fifty hours.' },
      { id: 'b', text: 'Struts and lamps.' },
    ]);
    const { hits } = await index.search('cartridge', { feedback: true });
    expect(hits.map(({ id }) => id)).toEqual(['manual', 'a']);
  });
});

it('the command prints the link, the headings and, with --sections, the text', async () => {
  const directory = createTempDirectory();
  const index = await openTestIndex(directory);
  await index.add([MANUAL]);
  await index.close();
  const { stdout } = await runTermwise(['search', 'cartridge', '--sections', '--index', directory]);
  expect(stdout).toMatch(/Hangar Handbook\n +manual#oil-filter · score .*\n +Engines › Oil filter\n/);
  expect(stdout).toContain(`Replace the cartridge every fifty hours. ${FILLER}`);
});

it('a document that is too long for a worker thread is searchable throughout, and stored whole', async () => {
  const padding = `${FILLER}\n\n`.repeat(8000);
  const document = {
    id: 'log',
    title: 'Log',
    text: `First entry.\n\n${padding}Middle entry.\n\n${padding}Last entry.`,
  };
  const index = await openTestIndex(createTempDirectory());
  expect(await index.add([{ id: 'log', text: 'Replaced entry.' }, document, NOTES[0]])).toEqual({
    added: 2,
    replaced: 1,
  });
  const { hits } = await index.search('entry', { sections: true });
  expect(hits.map(({ section }) => /(\w+) entry/.exec(section.text)[1]).sort()).toEqual(['First', 'Last', 'Middle']);
  expect((await index.search('"sentence last entry"')).hits[0].section.end).toBe(document.text.length);
  expect((await index.get('log')).text === document.text).toBe(true);
});
