import { describe, expect, it } from 'vitest';
import { readTestFile } from '../../../../test/support/reading.ts';

const EXPECTED_DOCUMENTS = [
  { id: '1', title: 'Café', text: 'Lift & drag.' },
  { id: '2', title: 'Yaw', text: 'Roll.' },
];
const formatRecords = (formatRecord) =>
  EXPECTED_DOCUMENTS.map(({ id, title, text }) => formatRecord(id, title, text.replace('&', '&amp;'))).join('\n');
const ELEMENTS = formatRecords(
  (id, title, text) => `<note id="${id}"><title>${title}</title><body>${text}</body></note>`,
);

describe('XML records', () => {
  it.each([
    ['elements', `<notes>${ELEMENTS}</notes>`],
    ['no root element', ELEMENTS.replace('é', '&eacute;')],
    [
      'attributes',
      `<posts>${formatRecords((id, title, text) => `<row Id="${id}" Title="${title}" Body="${text}"/>`)}</posts>`,
    ],
    [
      'a declared encoding',
      Buffer.from(`<?xml version="1.0" encoding="windows-1252"?>\r\n<a>${ELEMENTS}</a>`, 'latin1'),
    ],
    ['UTF-16', Buffer.from(`\ufeff<?xml version="1.0" encoding="utf-16"?><a>${ELEMENTS}</a>`, 'utf16le')],
    [
      'an RSS feed',
      `<rss><channel><title>Feed</title><description>All</description>${formatRecords(
        (id, title, text) =>
          `<item><guid>${id}</guid><title>${title}</title><description><![CDATA[<p>${text}</p>]]></description></item>`,
      )}</channel></rss>`,
    ],
  ])('reads the same documents from %s', async (_, content) => {
    expect(await readTestFile('a.xml', content, {}, 11)).toEqual({ documents: EXPECTED_DOCUMENTS, problems: [] });
  });

  it('converts other elements to fields, and finds a title inside the text', async () => {
    const formatStory = (id) =>
      `<REUTERS NEWID="${id}" TOPICS="YES"><TOPICS><D>tin</D><D>oil</D></TOPICS><TEXT>&#2;<TITLE>T</TITLE><BODY>B</BODY></TEXT></REUTERS>`;
    const { documents } = await readTestFile('a.sgm', formatStory(1) + formatStory(2));
    expect(documents[1]).toEqual({ id: '2', title: 'T', text: 'B', topics: ['tin', 'oil'] });
  });

  it('reads records of another name, and after a first record that is longer than the inspected prefix', async () => {
    const formatPage = (name, text) => `<${name}><title>T</title><revision><text>${text}</text></revision></${name}>`;
    const pages = formatPage('page', 'a '.repeat(50_000)) + formatPage('page', 'b') + formatPage('draft', 'c');
    const { documents } = await readTestFile('a.xml', `<wiki><siteinfo><name>Wiki</name></siteinfo>${pages}</wiki>`);
    expect(documents.map(({ text }) => text[0])).toEqual(['a', 'b', 'c']);
  });

  it('applies field options', async () => {
    const content =
      '<parts><part><sku>a</sku><info>Lift</info></part><part><sku>b</sku><info>Drag</info></part></parts>';
    expect((await readTestFile('a.xml', content, { idField: 'sku', textField: 'info' })).documents).toEqual([
      { id: 'a', text: 'Lift' },
      { id: 'b', text: 'Drag' },
    ]);
  });

  it('reports a truncated file, and yields its complete records', async () => {
    const { documents, problems } = await readTestFile('a.xml', `<notes>${ELEMENTS}\n<note id="3"><title>Cut`);
    expect(documents).toEqual(EXPECTED_DOCUMENTS);
    expect(problems).toEqual([expect.stringMatching(/^a.xml, line 3: <note> has no <\/note>/)]);
  });
});
