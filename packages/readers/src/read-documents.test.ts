import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { describe, expect, it } from 'vitest';
import { createTempDirectory } from '../../../test/support/cli.ts';
import { writeFiles } from '../../../test/support/files.ts';
import { IdTable } from './id-table.ts';
import { readDocuments } from './read-documents.ts';

const PNG_BYTES = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01', 'latin1');

async function readPaths(base, ...paths) {
  const result = { ids: [], ignored: [], problems: [] };
  const documents = readDocuments(
    paths.map((path) => join(base, path)),
    {
      base,
      onIgnore: (file) => result.ignored.push(basename(file)),
      onProblem: ({ message }) => result.problems.push(message),
    },
  );
  for await (const { id } of documents) result.ids.push(id);
  return result;
}

describe('readDocuments', () => {
  it('reads a directory in natural order and ignores unsupported files', async () => {
    const base = writeFiles(createTempDirectory(), {
      ...{
        'd/10.txt': 'c',
        'd/2.MD': 'b',
        'd/1/README': 'a',
        'd/changelog.Debian.gz': gzipSync('d'),
        'd/post.json': '{"text":"e"}',
      },
      ...{ 'd/.hidden.txt': 'x', 'd/node_modules/a.txt': 'x' },
      ...{ 'd/a.png': PNG_BYTES, 'd/b.css': 'p {}', 'd/empty.txt': '', 'd/settings.json': '{"strict":true}' },
    });
    expect(await readPaths(base, 'd', 'd/10.txt')).toEqual({
      ids: ['d/1/README', 'd/2.MD', 'd/10.txt', 'd/changelog.Debian.gz', 'd/post.json'],
      ignored: ['a.png', 'b.css', 'empty.txt', 'settings.json'],
      problems: [],
    });
    expect((await readPaths(base, 'd/a.png')).problems).toEqual([expect.stringContaining('not in a format')]);
  });

  it.skipIf(process.platform === 'win32')(
    'terminates on symbolic link cycles and never opens a named pipe in a directory',
    async () => {
      const base = writeFiles(createTempDirectory(), { 'd/sub/z.txt': 'a', 'beside.txt': 'x', 'shared/b.txt': 'b' });
      for (const [link, target] of Object.entries({
        'd/a.txt': 'sub/z.txt',
        'd/sub/up': '..',
        'd/out': '..',
        'd/self': 'self',
        'd/more': '../shared',
      })) {
        symlinkSync(target, join(base, link));
      }
      execFileSync('mkfifo', [join(base, 'd/pipe.txt')]);
      expect(await readPaths(base, 'd')).toEqual({
        ids: ['d/sub/z.txt'],
        ignored: ['pipe.txt', 'self'],
        problems: [],
      });
    },
  );

  it('reads the files in an archive, and reports a truncated archive', async () => {
    const archive = pack();
    archive.entry({ name: './big.png' }, Buffer.alloc(300_000));
    archive.entry({ name: 'a/b.html' }, '<p>Lift');
    archive.entry({ name: 'c.txt' }, 'Drag '.repeat(50_000));
    archive.finalize();
    const tar = await buffer(archive);
    const base = writeFiles(createTempDirectory(), { 'x.tar.gz': gzipSync(tar), 'cut.tar': tar.subarray(0, 400_000) });
    expect(await readPaths(base, 'x.tar.gz')).toMatchObject({
      ids: ['x.tar.gz/a/b.html', 'x.tar.gz/c.txt'],
      problems: [],
    });
    writeFiles(base, { 'boundary.tar': tar.subarray(0, tar.indexOf('c.txt')) });
    expect((await readPaths(base, 'boundary.tar')).problems).toEqual([expect.stringContaining('is truncated')]);
    const truncated = await readPaths(base, 'cut.tar');
    expect(truncated.ids).toEqual(['cut.tar/a/b.html']);
    expect(truncated.problems[0]).toMatch(/cut.tar.*corrupt/);
  });

  it('throws for a missing path, and for a problem if onProblem is unset', async () => {
    const base = writeFiles(createTempDirectory(), { 'a.jsonl': 'oops' });
    await expect(readDocuments(join(base, 'typo')).next()).rejects.toMatchObject({ code: 'not-found' });
    await expect(readDocuments(join(base, 'a.jsonl')).next()).rejects.toThrow(/line 1: not valid JSON/);
  });
});

describe('IdTable', () => {
  it('distinguishes similar ids across resizes', () => {
    const table = new IdTable();
    const ids = Array.from({ length: 50_000 }, (_, i) => `doc-${i}`);
    for (const [i, id] of ids.entries()) table.set(id, i);
    expect(ids.filter((id, i) => table.get(id)?.[0] !== i || table.get(`${id}x`))).toEqual([]);
  });
});
