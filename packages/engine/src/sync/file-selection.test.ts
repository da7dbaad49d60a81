import fs, { symlinkSync, utimesSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';
import { watchFiles } from './watch-files.ts';

const getIds = async ({ getTexts }) => Object.keys(await getTexts()).sort();

describe('file selection', () => {
  it('applies .gitignore files of the directory, its parents and its subdirectories', async () => {
    const project = await createProject({
      '.gitignore': '\ufeff*.log\r\nbuild/\r\n',
      'd/sub/.gitignore': '!keep.log\n/a.txt',
      ...{ 'd/a.txt': 'a', 'd/b.log': 'b', 'd/build/c.txt': 'c', 'd/sub/keep.log': 'd', 'd/sub/a.txt': 'e' },
    });
    expect((await project.syncPaths('d')).excluded).toHaveLength(3);
    expect(await getIds(project)).toEqual(['d/a.txt', 'd/sub/keep.log']);
    await project.syncPaths('d/build');
    expect(await project.syncPaths('d')).toMatchObject({ deleted: 0 });
    expect(await getIds(project)).toContain('d/build/c.txt');
    expect(await project.syncPaths('d', { gitignore: false })).toMatchObject({ added: 2 });
  });

  it('deletes newly excluded files regardless of their number', async () => {
    const project = await createProject({ 'd/a.txt': 'a', 'd/private/b.txt': 'b', 'd/private/c.txt': 'c' });
    await project.syncPaths('d');
    expect(await project.syncPaths('d', { exclude: [project.resolvePath('d/private')] })).toMatchObject({ deleted: 2 });
    expect(await project.syncPaths('d')).toMatchObject({ added: 0, unchanged: 1 });
    await expect(project.syncPaths('d', { exclude: 'private' })).rejects.toMatchObject({ code: 'usage' });
  });

  it('reads source code and settings that are included by a pattern or by the text format', async () => {
    const project = await createProject({ 'd/a.ts': 'let a', 'd/b.py': 'b = 1', 'd/c.json': '{"strict": true}' });
    await project.syncPaths('d', { include: ['*.ts', '*.json'] });
    expect(await project.getTexts()).toEqual({ 'd/a.ts': 'let a', 'd/c.json': '{"strict": true}' });
    await project.syncPaths('d', { format: 'text', resetOptions: true });
    expect(await getIds(project)).toEqual(['d/a.ts', 'd/b.py', 'd/c.json']);
  });

  it.skipIf(process.platform === 'win32')(
    'skips and counts links that lead outside, unless followLinks is set',
    async () => {
      const project = await createProject({
        'd/a.txt': 'a',
        'd/private/b.txt': 'b',
        'secret.txt': 's',
        'other/c.txt': 'c',
      });
      for (const [link, target] of Object.entries({
        'd/s.txt': '../secret.txt',
        'd/o': '../other',
        'd/p.txt': 'private/b.txt',
      })) {
        symlinkSync(target, project.resolvePath(link));
      }
      const { excluded } = await project.syncPaths('d', { exclude: ['private'] });
      expect(excluded.filter(({ reason }) => reason === 'link')).toHaveLength(2);
      expect(await getIds(project)).toEqual(['d/a.txt']);
      await project.syncPaths('d', { followLinks: true });
      expect(await getIds(project)).toEqual(['d/a.txt', 'd/o/c.txt', 'd/s.txt']);
      expect(await project.syncPaths('d', { followLinks: false })).toMatchObject({ deleted: 2 });
    },
  );
});

describe('file properties', () => {
  it('searches the name, and filters by type, directory and current modification time', async () => {
    const { index, syncPaths, resolvePath } = await createProject({
      'd/tax-return-2023.txt': 'Pay.',
      'd/sub/a.MD': 'Pay.',
      'd/sub/r.jsonl': '{"id":"1","text":"Pay."}\n{"id":"2","text":"Pay."}',
    });
    const findIds = async (query, filters?) => (await index.search(query, { filters })).hits.map(({ id }) => id).sort();
    await syncPaths('d');
    expect(await findIds('2023')).toEqual(['d/tax-return-2023.txt']);
    expect(await findIds('pay', { type: 'md' })).toEqual(['d/sub/a.MD']);
    expect(await findIds('pay', { directory: 'd/sub' })).toEqual(['1', '2', 'd/sub/a.MD']);
    for (const name of ['d/sub/a.MD', 'd/sub/r.jsonl']) utimesSync(resolvePath(name), 1e9, 1e9);
    expect(await syncPaths('d')).toMatchObject({ unchanged: 4, replaced: 0 });
    expect(await findIds('pay', { modified: { lt: '2002-01-01' } })).toEqual(['1', '2', 'd/sub/a.MD']);
  });

  it('does not open an unchanged file, but detects an edit that preserves the size and modification time', async () => {
    const { syncPaths, addFiles, resolvePath } = await createProject({ 'd/a.txt': 'Lift', 'd/b.txt': 'Drag' });
    utimesSync(resolvePath('d/a.txt'), 1e9, 1e9);
    await syncPaths('d');
    addFiles({ 'd/a.txt': 'Left' });
    utimesSync(resolvePath('d/a.txt'), 1e9, 1e9);
    const readFile = vi.spyOn(fs, 'readFileSync');
    syncBuiltinESMExports();
    onTestFinished(() => {
      readFile.mockRestore();
      syncBuiltinESMExports();
    });
    expect(await syncPaths('d')).toMatchObject({ replaced: 1, unchanged: 1 });
    const readPaths = readFile.mock.calls.map(([path]) => path);
    expect(readPaths).toContain(resolvePath('d/a.txt'));
    expect(readPaths).not.toContain(resolvePath('d/b.txt'));
  });
});

describe('a banner', () => {
  const getTitles = async (index) => (await index.search('text')).hits.map(({ title }) => title).sort();

  it.each([
    ['md', (name) => `<h1 align="center">Acme</h1>\n\n${'- [Contents](#a)\n'.repeat(30)}\n## ${name}\n\nText`],
    ['html', (name) => `<title>Acme &amp; Co</title><h1>${name}</h1><p>Text`],
  ])('is replaced as the title of %s pages once most pages share it', async (extension, createPage) => {
    const createPages = (...names) =>
      Object.fromEntries(names.map((name) => [`d/${name}/index.${extension}`, createPage(name)]));
    const { index, syncPaths, addFiles } = await createProject(createPages('Hooks', 'Routes'));
    await syncPaths('d');
    expect(await getTitles(index)).toEqual([expect.stringMatching(/^Acme/), expect.stringMatching(/^Acme/)]);
    addFiles(createPages('Server'));
    await syncPaths('d');
    expect(await getTitles(index)).toEqual(['Hooks', 'Routes', 'Server']);
  });

  it('is not assumed in notes that follow a template', async () => {
    const notes = ['Budget', 'Hiring', 'Travel'].map((topic) => [
      `d/${topic}.md`,
      `# Minutes\n## Present\nText\n## ${topic}`,
    ]);
    const { index, syncPaths } = await createProject(Object.fromEntries(notes));
    await syncPaths('d');
    expect(await getTitles(index)).toEqual(['Minutes', 'Minutes', 'Minutes']);
  });
});

describe('watchFiles', () => {
  it('indexes each change until it is aborted', async () => {
    const { index, resolvePath, addFiles, removePath, getTexts } = await createProject({
      'd/a.txt': 'Lift',
      'd/.gitignore': 'sub',
      'd/sub/b.txt': 'Drag',
    });
    const controller = new AbortController();
    const results = watchFiles(index, resolvePath('d'), { signal: controller.signal });
    expect((await results.next()).value).toMatchObject({ added: 1 });
    addFiles({ 'd/.gitignore': '' });
    expect((await results.next()).value).toMatchObject({ added: 1 });
    addFiles({ 'd/a.txt': 'Yaw' });
    expect((await results.next()).value).toMatchObject({ replaced: 1 });
    removePath('d/sub/b.txt');
    expect((await results.next()).value).toMatchObject({ deleted: 1 });
    expect(await getTexts()).toEqual({ 'd/a.txt': 'Yaw' });
    const finalResult = results.next();
    controller.abort();
    expect(await finalResult).toMatchObject({ done: true });
  });
});
