import { describe, expect, it } from 'vitest';
import { createDocx, createZip } from '../../../../test/support/files.ts';
import { getHeadings, readTestFile } from '../../../../test/support/reading.ts';
import { parseText } from '../formats/text.ts';
import { parseDocx } from '../office/docx.ts';

const readFirstDocument = async (name, content) => (await readTestFile(name, content)).documents[0];

describe('HTML', () => {
  it('extracts visible text, without scripts or navigation', async () => {
    const page = await readFirstDocument(
      'a.html',
      `<title>Wings &amp; things</title><meta name="Author" content="Ash"><style>p{}</style><nav><p>Home</nav>
      <div class="navheader">Prev</div><h1>Li<b>ft</b><a class="headerlink">¶</a></h1><script>go()</script><p>One
      line<p>Two<br>three<table><tr><td>a<td>b</table><section id="navigation"><pre>x\n  y</pre></section><footer>(c)</footer>`,
    );
    expect(page).toMatchObject({
      title: 'Wings & things',
      author: 'Ash',
      text: 'Lift\n\nOne line\n\nTwo\nthree\n\na b\n\nx\n  y',
    });
    expect(getHeadings(page)).toEqual(['Lift']);
  });

  it('reads <main> inside an element with a navigation class', async () => {
    expect(
      (await readFirstDocument('a.html', '<div class="page nav"><nav>Home</nav><main>Lift</main></div>')).text,
    ).toBe('Lift');
  });

  it('uses the id on, in or directly before a heading as its anchor', async () => {
    const page = await readFirstDocument(
      'a.html',
      '<h1 id=a>A</h1><h2><a name=b></a>B</h2><section id=c><h3>C</h3></section><p id=x>Text<h2>D</h2>',
    );
    expect(page).toMatchObject({ $headingLevels: [1, 2, 3, 2], $anchors: ['a', 'b', 'c', ''] });
  });

  it('separates superscripts, but not subscripts or ordinal suffixes', async () => {
    const html =
      '<style>.up { vertical-align: super }</style>2019<span class=up>3</span> <sup>a</sup>Lind CO<sub>2</sub> 1<sup>st</sup>';
    expect((await readFirstDocument('a.html', html)).text).toBe('2019 3 a Lind CO2 1st');
  });

  it.each([
    ['a <meta> tag', '<meta charset=shift_jis><p>\x8d\x60', 'latin1', '港'],
    ['a late <meta> tag', `<!--${' '.repeat(2000)}--><meta charset=koi8-r><p>\xd0\xcf\xd2\xd4`, 'latin1', 'порт'],
    ['an XML declaration', '<?xml version="1.0" encoding="ISO-8859-1"?><html><p>caf\xe9', 'latin1', 'café'],
    ['a byte order mark', '\ufeff<meta charset=koi8-r><p>café', 'utf16le', 'café'],
    ['an outdated <meta> tag', '<meta charset=iso-8859-1><p>café', 'utf8', 'café'],
  ] as const)('decodes a page with %s', async (_, html, encoding, text) => {
    expect((await readFirstDocument('a.html', Buffer.from(html, encoding))).text).toBe(text);
  });

  it('rejects tags beyond the nesting limit', async () => {
    expect((await readTestFile('a.html', '<b>'.repeat(100_000))).problems).toEqual([
      expect.stringContaining('exceed the nesting limit'),
    ]);
  });
});

describe('Markdown', () => {
  it('converts front matter to fields and removes markup', async () => {
    const note = await readFirstDocument(
      'a.md',
      '\ufeff---\r\nTitle: Stalls\r\nid: 7\r\ntags: [wing, lift]\r\ndate: 2024-05-01\r\n---\r\n# Lift\r\nA **wing** [stalls](http://x.org) at <angle>.\r\n\r\nDrag\r\n----\r\n```\r\n# code\r\n```\r\n',
    );
    expect(note).toMatchObject({ title: 'Stalls', original_id: 7, tags: ['wing', 'lift'], date: '2024-05-01' });
    expect(note.text).toBe('Lift\n\nA wing stalls at <angle>.\n\nDrag\n\n# code');
    expect(getHeadings(note)).toEqual(['Lift', 'Drag']);
  });

  it("generates GitHub's anchors", async () => {
    const note = await readFirstDocument('a.md', '# `bodyLimit`\n## Q & A\n### Q & A\n## Setup {#install}');
    expect(note).toMatchObject({ $headingLevels: [1, 2, 3, 2], $anchors: ['bodylimit', 'q--a', 'q--a-1', 'install'] });
  });

  it('takes its title from the first heading', async () => {
    expect((await readFirstDocument('a.md', '![badge](x.svg)\n\n# The *wing*\n\nText')).title).toBe('The wing');
  });

  it('reports invalid front matter and still reads the text', async () => {
    const { documents, problems } = await readTestFile('a.md', '---\ntitle: [oops\n---\nLift');
    expect(documents[0].text).toContain('Lift');
    expect(problems).toEqual([expect.stringContaining('front matter is not YAML')]);
  });
});

describe('text', () => {
  it('finds Markdown headings that stand alone', () => {
    const { text, $headings, $headingLevels } = parseText('# Wings\n\nLift.\n\n## Stalls\n\n# a comment\nls -l\n');
    expect([$headings.map((span) => text.slice(...span)), $headingLevels]).toEqual([
      ['Wings', 'Stalls'],
      [1, 2],
    ]);
  });

  it('finds a title, underlined headings and form-fed pages', async () => {
    const note = await readFirstDocument('README', 'Wings\r\n=====\r\n\r\nLift.\r\n\fDrag.\r\n');
    expect(note).toMatchObject({ title: 'Wings', $pages: [0, 20] });
    expect(getHeadings(note)).toEqual(['Wings']);
  });

  it('does not use a sentence as the title', async () => {
    expect((await readFirstDocument('a.txt', 'A wing stalls.\n\nThen it falls.')).title).toBeUndefined();
  });

  it('reports text that is not UTF-8', async () => {
    const { documents, problems } = await readTestFile('a.txt', Buffer.from('ok\ncaf\xe9', 'latin1'));
    expect({ documents, problems }).toEqual({
      documents: [],
      problems: [expect.stringMatching(/^a.txt, line 2: not UTF-8/)],
    });
  });
});

describe('DOCX', () => {
  it('extracts paragraphs and headings', async () => {
    const content = await parseDocx(createDocx([['Wings', 'Heading1'], ['Lift &amp; drag.'], ['Stalls', 'Heading2']]));
    expect(content).toMatchObject({ title: 'Wings', text: 'Wings\n\nLift & drag.\n\nStalls' });
    expect(getHeadings(content)).toEqual(['Wings', 'Stalls']);
  });

  it('extracts fields, ruby, insertions and comments, but not deletions', async () => {
    const formatRun = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
    const docx = createZip({
      'word/document.xml': `<w:document><w:p><w:fldSimple w:instr="AUTHOR">${formatRun('Lind ')}</w:fldSimple>
        <w:del>${formatRun('old')}</w:del><w:ins>${formatRun('new ')}</w:ins>
        <w:r><w:ruby><w:rt>${formatRun('こう')}</w:rt><w:rubyBase>${formatRun('神')}</w:rubyBase></w:ruby></w:r>${formatRun('戸')}</w:p></w:document>`,
      'word/_rels/document.xml.rels':
        '<Relationships><Relationship Id="a" Type="x/comments" Target="comments.xml"/></Relationships>',
      'word/comments.xml': `<w:comments><w:comment><w:p>${formatRun('Check this.')}</w:p></w:comment></w:comments>`,
    });
    expect((await parseDocx(docx)).text).toBe('Lind new 神戸\n\nこう\n\nCheck this.');
  });
});
