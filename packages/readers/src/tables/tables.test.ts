import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTestFile } from '../../../../test/support/reading.ts';

const CSV = 'id,title,text,year\n007,Café,"A wing, ""stalled"",\nfalls.",1999\n2,,Drag rises.,2001\n';
const EXPECTED_DOCUMENTS = [
  { id: '007', title: 'Café', text: 'A wing, "stalled",\nfalls.', year: '1999' },
  { id: '2', text: 'Drag rises.', year: '2001' },
];
const replaceDelimiter = (delimiter) => CSV.replace(/,(?![ \n])/g, delimiter);

describe('tables', () => {
  it.each([
    ['commas', CSV],
    ['semicolons', replaceDelimiter(';')],
    ['tabs', replaceDelimiter('\t')],
    ['spaces around the commas', replaceDelimiter(' , ')],
    ['a byte order mark and CRLF', `\ufeff${CSV.replaceAll('\n', '\r\n')}`],
    ['a separator line', `sep=;\n${replaceDelimiter(';')}`],
    ['a title above the header', `Wing notes,,,\n,,,\n${CSV}`],
    ['export details above the header', `Title,Wing notes\nDescription,All of them\n\n${CSV}`],
    ['empty rows', `${CSV.replace('\n2,', '\n\n,,,\n2,')},,,\n`],
    ['a row of units', CSV.replace('\n', '\n,,,(AD)\n')],
    ['a row of totals', `${CSV}Total,,,4000\n`],
    ['a repeated header', CSV.replace('\n2,', '\nid,title,text,year\n2,')],
    ['UTF-16 with a byte order mark', Buffer.from(`\ufeff${replaceDelimiter('\t')}`, 'utf16le')],
    ['ids written as decimals', CSV.replace('007', '007.0').replace('\n2,', '\n2.0,')],
    ['capitals', CSV.replace('id,title,text', 'ID,Title,Full Text')],
  ])('reads the same documents from a file with %s', async (_, content) => {
    expect(await readTestFile('a.csv', content, {}, 7)).toEqual({ documents: EXPECTED_DOCUMENTS, problems: [] });
  });

  it('round-trips arbitrary quoted cells', async () => {
    const cell = fc
      .string({ unit: fc.constantFrom('a', ',', '"', '\n', ' ', ';', 'é') })
      .map((text) => `${text}z`.trim());
    await fc.assert(
      fc.asyncProperty(fc.array(cell, { minLength: 1 }), fc.constantFrom(',', ';', '\t'), async (texts, delimiter) => {
        const rows = texts.map((text, i) => `${i}${delimiter}"${text.replaceAll('"', '""')}"`);
        const { documents } = await readTestFile('a.csv', [`id${delimiter}text`, ...rows].join('\n'));
        expect(documents.map(({ text }) => text)).toEqual(texts);
      }),
      { seed: 5, numRuns: 40 },
    );
  });

  it('skips only the row with a stray quote or delimiter', async () => {
    const { documents, problems } = await readTestFile(
      'a.csv',
      'id,text\n1,"open\n2,a 5 nail\n3,"fine, too"\n4,one,two\n5,a 5" nail\n6,"cut',
    );
    expect(documents.map(({ text }) => text)).toEqual(['a 5 nail', 'fine, too', 'a 5" nail']);
    expect(problems).toEqual([
      expect.stringMatching(/^a.csv, line 2: a quoted cell/),
      expect.stringMatching(/^a.csv, line 5: 3 cells under a header of 2/),
      expect.stringMatching(/^a.csv, line 7: a quoted cell/),
    ]);
  });

  it('reads ids and texts with no header and no quoting', async () => {
    const { documents } = await readTestFile(
      'a.tsv',
      '0\t"So" she said\n1\t"An open quote\n2\ta board of 5"\n3\tLast\n',
    );
    expect(documents.map(({ text }) => text)).toEqual(['"So" she said', '"An open quote', 'a board of 5"', 'Last']);
  });

  it('lists the columns in one problem if a named column is missing', async () => {
    const content = 'sku;details\n1;a\n2;b\n';
    expect((await readTestFile('a.csv', content, { textField: 'notes' })).problems).toEqual([
      'a.csv, line 1: no text field "notes" (the columns are "sku" and "details"). Set --text-field.',
    ]);
    const { documents } = await readTestFile('a.csv', content, { idField: 'SKU', textField: 'details' });
    expect(documents).toEqual([
      { id: '1', text: 'a' },
      { id: '2', text: 'b' },
    ]);
  });

  it('does not treat a data row containing a default field name as the header', async () => {
    const { documents, problems } = await readTestFile('a.csv', 'sku,kind,details\n1,book,a\n2,article,b\n3,book,c\n');
    expect(documents.map(({ kind }) => kind)).toEqual(['book', 'article', 'book']);
    expect(problems).toEqual([]);
  });

  it('uses all cells as the text if there is no text column', async () => {
    const { documents } = await readTestFile(
      'a.csv',
      'Spare parts;;\nsku;supplier;price\nX-1;Lind;1,5\nX-2;Berg;2,5\nTotal;;4\n',
    );
    expect(documents).toMatchObject([
      { text: 'X-1\tLind\t1,5', supplier: 'Lind', table_header: 'Spare parts\nsku\nsupplier\nprice' },
      { text: 'X-2\tBerg\t2,5', supplier: 'Berg' },
    ]);
  });

  it('reads the first row of a table without a header', async () => {
    const { documents } = await readTestFile('a.csv', 'Lind,12.5,rope\nBerg,7,chain\n');
    expect(documents.map(({ text }) => text)).toEqual(['Lind\t12.5\trope', 'Berg\t7\tchain']);
  });

  it('retains a row named Total that is not the last', async () => {
    const { documents } = await readTestFile('a.csv', 'name,revenue\nShell,5\nTotal,4\nEni,3\nTotal,12\n');
    expect(documents.map(({ title }) => title)).toEqual(['Shell', 'Total', 'Eni']);
  });

  it('preserves the cells of duplicate and unnamed columns', async () => {
    const { documents } = await readTestFile('a.csv', 'id,text,tag,tag,\n1,a,x,y,z');
    expect(documents).toEqual([{ id: '1', text: 'a', tag: 'x', tag_4: 'y', column_5: 'z' }]);
  });
});
