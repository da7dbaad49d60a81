import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { indexFiles, limits, openIndex, readDocuments } from '../dist/lib/index.js';
import { createTempDirectory, runTermwise } from './support/cli.ts';
import { createZip, writeFiles } from './support/files.ts';
import { getHeadings } from './support/reading.ts';

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
const CASES = readFileSync(join(FIXTURES, 'file-cases/cases.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
/** pandoc and LibreOffice wrote these from survey.md and berths.csv. */
const WRITTEN_FILES = readdirSync(join(FIXTURES, 'documents')).filter((name) => /^(pandoc|libreoffice)\./.test(name));
const readFixture = (name) => readFileSync(join(FIXTURES, 'documents', name));

async function readFiles(files) {
  const base = writeFiles(createTempDirectory(), files);
  const documents = [];
  const problems = [];
  for await (const document of readDocuments(base, { base, onProblem: ({ message }) => problems.push(message) })) {
    documents.push(document);
  }
  return { documents, problems };
}

describe('file cases', () => {
  it.each(CASES)('$file', async ({ file, finds = [], misses = [], title, documents, reportsProblem = false }) => {
    const base = createTempDirectory();
    cpSync(join(FIXTURES, 'file-cases', file), join(base, file));
    const index = await openIndex(join(base, 'index'), { threads: 0 });
    onTestFinished(() => index.close());
    const { problems, added } = await indexFiles(index, join(base, file));
    expect(problems).toHaveLength(reportsProblem ? 1 : 0);
    expect(added).toBe(documents ?? 1);
    if (title) expect((await index.get(file)).title).toBe(title);
    for (const query of [...finds, ...misses]) {
      const { hits } = await index.search(query.startsWith('"') ? query : `"${query}"`);
      expect([query, hits.length > 0]).toEqual([query, finds.includes(query)]);
    }
  });

  it('reports a table that is not UTF-8', async () => {
    const { problems } = await readFiles({ 'a.csv': readFileSync(join(FIXTURES, 'file-cases/csv-shift-jis.csv')) });
    expect(problems).toEqual([expect.stringContaining('not UTF-8')]);
  });
});

describe('files that pandoc and LibreOffice wrote', () => {
  const isSpreadsheet = (name) => /xlsx|ods/.test(name);

  it.each(WRITTEN_FILES.filter((name) => !isSpreadsheet(name)))('reads the text of %s', async (name) => {
    const { documents, problems } = await readFiles({ [name]: readFixture(name) });
    expect({ documents, problems }).toMatchObject({ documents: [{ title: 'Estuary Survey' }], problems: [] });
    const text = documents[0].text.replace(/\s+/g, ' ');
    for (const phrase of ['café pier', '2019 3, when CO2 levels', 'theodolite seven', 'anchor', 'lighthouse keeper']) {
      expect(text).toContain(phrase);
    }
    // LibreOffice exports the headings of an EPUB as paragraphs.
    if (name !== 'libreoffice.epub')
      expect(getHeadings(documents[0])).toEqual(expect.arrayContaining(['Soundings', 'Results']));
  });

  it.each(WRITTEN_FILES.filter(isSpreadsheet))('reads %s as the CSV file that it was saved from', async (name) => {
    const readRecords = async (file) =>
      (await readFiles({ [file]: readFixture(file) })).documents.map(
        ({ $name, $type, $source, $modified, ...record }) => record,
      );
    const expected = await readRecords('berths.csv');
    expect(expected).toHaveLength(2);
    expect(await readRecords(name)).toEqual(expected);
  });

  it('reads them in a ZIP archive and as attachments', async () => {
    const formatPart = (name) =>
      `--b\nContent-Type: application/octet-stream; name=${name}\nContent-Transfer-Encoding: base64\n\n${readFixture(name).toString('base64')}\n`;
    const { documents, problems } = await readFiles({
      'a.eml': `From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n\n${formatPart('pandoc.odt')}${formatPart('libreoffice.xlsx')}--b--`,
      'b.zip': createZip({
        'x/c.docx': readFixture('pandoc.docx'),
        '__MACOSX/x/._c.docx': 'x',
        'd.zip': createZip({ 'e.txt': 'x' }),
      }),
    });
    expect(problems).toEqual([]);
    expect(documents).toMatchObject([
      { attachments: ['pandoc.odt', 'libreoffice.xlsx'], text: expect.stringMatching(/theodolite.*Grain barges/s) },
      { id: 'b.zip/x/c.docx', title: 'Estuary Survey', $type: 'docx', $directory: ['b.zip', 'b.zip/x'] },
    ]);
  });

  it('reports each of them if it is truncated', async () => {
    const names = WRITTEN_FILES.filter((name) => name.startsWith('libreoffice') && !name.endsWith('pdf'));
    const { documents, problems } = await readFiles(
      Object.fromEntries(names.map((name) => [name, readFixture(name).subarray(0, 2000)])),
    );
    expect(documents).toEqual([]);
    expect(problems).toEqual(names.map((name) => expect.stringContaining(`${name}: corrupt`)));
  });
});

describe('the limit on decompressed size', () => {
  it.each(['zip', 'docx', 'xlsx', 'pptx', 'odt', 'ods', 'epub'])(
    'rejects a .%s file by its declared size',
    async (extension) => {
      const zip = Buffer.from(createZip({ 'a.txt': 'Lift' }));
      zip.writeUInt32LE(limits.wholeFileBytes + 1, zip.indexOf('PK\x01\x02') + 24);
      const { problems } = await readFiles({ [`a.${extension}`]: zip });
      expect(problems).toEqual([expect.stringContaining('the decompressed file exceeds the limit of 512 MB')]);
    },
  );
});

it('finds the index above the working directory', async () => {
  const base = writeFiles(createTempDirectory(), { 'd/a.txt': 'Lift', 'd/b.txt': 'Drag', 'd/c.log': 'Yaw' });
  mkdirSync(join(base, 'd/sub'));
  await runTermwise(['index', 'd/a.txt'], { cwd: base });
  const { stdout } = await runTermwise(['index', '..', '--exclude', '*.log'], { cwd: join(base, 'd/sub') });
  expect(stdout).toMatch(
    /1 document added, 1 unchanged.*Skipped 1 path matching --exclude.*\.termwise contains 2 documents/s,
  );
});
