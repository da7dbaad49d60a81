import { isTermwiseError } from '@termwise/common';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTestFile } from '../../../../test/support/reading.ts';
import { peekStream } from '../bytes.ts';
import { parseSmart } from './smart.ts';
import { parseTrec } from './trec.ts';

describe('SMART', () => {
  it('is detected by content, regardless of the file name', async () => {
    const content =
      '.I 1\r\n.T \r\nWings in\r\na slipstream\r\n.A\r\nAsh, B.\r\n.A\r\nElm, C.\r\n.W\r\n  Lift.\r\n.5 more\r\n.X\r\n1\t5\t1\r\n.I 2\r\n.W\r\n';
    expect(await readTestFile('cran.all.1400', content)).toEqual({
      documents: [
        {
          id: '1',
          title: 'Wings in a slipstream',
          text: 'Lift.\n.5 more',
          author: ['Ash, B.', 'Elm, C.'],
          citations: [[1, 5, 1]],
        },
        { id: '2', text: '' },
      ],
      problems: [],
    });
  });
});

describe('TREC', () => {
  it("finds a newspaper's headline, paragraphs and other fields", async () => {
    const content = `<DOC>\n<DOCNO> LA1-1 </DOCNO>\n<DOCID> 9 </DOCID><DATE><P>May 1</P></DATE><HEADLINE><P>AT&T &amp; co</P></HEADLINE>
<TEXT><!-- PJG 4 --><P>If x<y and y > z, a long&hyph;range\nplan.</P><P>Next.</P></TEXT>\n</DOC>`;
    expect((await readTestFile('la010189', content)).documents).toEqual([
      {
        id: 'LA1-1',
        title: 'AT&T & co',
        text: 'If x<y and y > z, a long-range\nplan.\n\nNext.',
        docid: '9',
        date: 'May 1',
      },
    ]);
  });

  it('reads bare text, and XML on one line', async () => {
    const content =
      '<?xml version="1.0"?><all><doc><docno>1</docno>bare</doc><doc><docno>2</docno><text><![CDATA[a <b> c]]></text></doc></all>';
    expect((await readTestFile('a.xml', content)).documents).toEqual([
      { id: '1', text: 'bare' },
      { id: '2', text: 'a <b> c' },
    ]);
  });

  it('reads a web page without its HTTP header and scripts', async () => {
    const content =
      '<DOC><DOCNO>W1</DOCNO><DOCHDR>\nhttp://example.org/ 200\nServer: x\n</DOCHDR><title>T</title><script>x()</script>Hi</DOC>';
    expect((await readTestFile('B01', content)).documents).toEqual([
      { id: 'W1', title: 'T', text: 'Hi', url: 'http://example.org/' },
    ]);
  });

  it('reports invalid records by line and reads the others', async () => {
    const { documents, problems } = await readTestFile(
      'a.trec',
      '<DOC><DOCNO>1</DOCNO>a\n<DOC>b</DOC>\n<DOC><DOCNO>3</DOCNO>c</DOC>\n<DOC><DOCNO>4',
    );
    expect(documents).toEqual([{ id: '3', text: 'c' }]);
    expect(problems).toEqual(
      [/line 1: .*no <\/DOC>/, /line 2: .*no <DOCNO>/, /line 4: .*no <\/DOC>/].map((p) => expect.stringMatching(p)),
    );
  });
});

describe.each([
  ['SMART', parseSmart, '.I 1\n', '', ['.I 2', '.I', '.T', '.W', '.A', '.X', '.Z', '1 2']],
  [
    'TREC',
    parseTrec,
    '<DOC><DOCNO>0</DOCNO>',
    '\n</DOC>',
    [
      '<DOC>',
      '</DOC>',
      '<DOCNO>1</DOCNO>',
      '<DOCNO>',
      '<TEXT>',
      '</TEXT>',
      '</DOCHDR>',
      '<',
      '>',
      '<!--',
      '<![CDATA[',
      '&#x110000;',
      '<constructor>',
      '<doc __proto__="x">',
    ],
  ],
])('the %s parser', (_, parse, prefix, suffix, fragments) => {
  it('throws only TermwiseError', async () => {
    const fragment = fc.oneof(
      fc.constantFrom(...fragments),
      fc.constantFrom('\n', '\r', ' '),
      fc.string(),
      fc.uint8Array(),
    );
    let recordCount = 0;
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('', prefix), fc.array(fragment, { size: 'medium' }), async (start, parts) => {
        async function* generateBytes() {
          for (const part of [start, ...parts, suffix]) yield Buffer.from(part);
        }
        try {
          for await (const batch of parse(await peekStream(generateBytes())))
            recordCount += batch.filter((parsed) => 'record' in parsed).length;
        } catch (error) {
          if (!isTermwiseError(error)) throw error;
        }
      }),
      { seed: 7, numRuns: 300 },
    );
    expect(recordCount).toBeGreaterThan(10);
  });
});
