import { createHash } from 'node:crypto';
import { symlinkSync, utimesSync } from 'node:fs';

import { describe, expect, it } from 'vitest';

import { toJsonLines } from '../../../../test/support/files.ts';

import { createProject } from '../../../../test/support/project.ts';
import { idsUnder, listSources } from './sources.ts';

const createRecords = (...ids) => toJsonLines(...ids.map((id) => ({ id, text: `Record ${id}` })));
const NOTES = { 'docs/a.txt': 'Lift', 'docs/b.txt': 'Drag', 'docs/sub/c.txt': 'Thrust' };

describe('reindexing a directory', () => {
  it('reads only changed files and deletes missing ones', async () => {
    const { syncPaths, addFiles, removePath, resolvePath, getTexts } = await createProject(NOTES);
    expect(await syncPaths('.')).toMatchObject({ added: 3, passedOver: [] });
    utimesSync(resolvePath('docs/a.txt'), 1, 1);
    expect(await syncPaths('.')).toMatchObject({ unchanged: 3, changes: [] });
    addFiles({ 'docs/b.txt': 'Drat', 'docs/d.txt': 'Weight' });
    removePath('docs/sub');
    const counts = { added: 1, replaced: 1, deleted: 1, unchanged: 1 };
    expect(await syncPaths('docs', { dryRun: true })).toMatchObject(counts);
    expect(await getTexts()).toEqual(NOTES);
    expect(await syncPaths('docs')).toMatchObject(counts);
    expect(await getTexts()).toEqual({ 'docs/a.txt': 'Lift', 'docs/b.txt': 'Drat', 'docs/d.txt': 'Weight' });
  });

  it('requires prune to delete more than half of the documents', async () => {
    const { index, syncPaths, removePath } = await createProject(NOTES);
    await syncPaths('docs');
    removePath('docs/a.txt');
    removePath('docs/sub');
    expect(await syncPaths('docs')).toMatchObject({ deleted: 0, kept: 2 });
    expect((await listSources(index)).map(({ missing }) => missing)).toEqual([true, false, true]);
    expect(await syncPaths('docs', { prune: true })).toMatchObject({ deleted: 2, kept: 0 });
  });

  it('tracks any number of moved files', async () => {
    const { index, syncPaths, movePath, getTexts } = await createProject({
      'docs/old/a.txt': 'Lift',
      'docs/old/r.jsonl': createRecords('1'),
    });
    await syncPaths('docs');
    movePath('docs/old', 'docs/new');
    expect(await syncPaths('docs')).toMatchObject({ skipped: 0, kept: 0 });
    expect(await getTexts()).toEqual({ 'docs/new/a.txt': 'Lift', 1: 'Record 1' });
    movePath('docs/new/r.jsonl', 'out.jsonl');
    expect(await syncPaths('out.jsonl')).toMatchObject({ skipped: 0, replaced: 1 });
    expect(await index.sourcesOf(['1'])).toEqual(['out.jsonl']);
  });

  it('retains the documents of unreadable paths, other directories and hidden files', async () => {
    const { syncPaths, addFiles, removePath, resolvePath, getTexts } = await createProject({
      ...NOTES,
      'docs2/e.txt': 'Yaw',
      'docs/.f.txt': 'Roll',
    });
    await syncPaths(['docs', 'docs2', 'docs/.f.txt']);
    const before = await getTexts();
    addFiles({ 'docs/a.txt': Buffer.from([0x4c, 0xe9, 0x20]) });
    removePath('docs/sub');
    symlinkSync(resolvePath('unmounted'), resolvePath('docs/sub'));
    expect(await syncPaths('docs', { prune: true })).toMatchObject({ skipped: 1, deleted: 0 });
    expect(await getTexts()).toEqual(before);
  });

  it('deletes the document of a file that was emptied', async () => {
    const { syncPaths, addFiles } = await createProject(NOTES);
    await syncPaths('docs');
    addFiles({ 'docs/a.txt': '' });
    expect(await syncPaths('docs')).toMatchObject({ deleted: 1 });
  });
});

describe('reindexing records', () => {
  it('requires prune to delete most records of a large file, but not to replace them', async () => {
    const createRows = (count, word) => `text\n${Array.from({ length: count }, (_, i) => `${word} ${i}\n`).join('')}`;
    const { syncPaths, addFiles } = await createProject({ 'r.csv': createRows(12, 'Lift') });
    await syncPaths('r.csv');
    addFiles({ 'r.csv': createRows(12, 'Drag') });
    expect(await syncPaths('r.csv')).toMatchObject({ added: 12, deleted: 12 });
    addFiles({ 'r.csv': createRows(2, 'Drag') });
    expect(await syncPaths('r.csv')).toMatchObject({ kept: 10, deleted: 0 });
    expect(await syncPaths('r.csv', { prune: true })).toMatchObject({ deleted: 10 });
  });

  it('applies saved options to changed and new files, until they are reset', async () => {
    const { syncPaths, addFiles, getTexts } = await createProject({ 'd/a.csv': 'sku,text\nx,Lift', 'd/b.log': 'Log' });
    await syncPaths('d', { idField: 'sku', exclude: ['*.log'] });
    expect(await syncPaths('d')).toMatchObject({ unchanged: 1, changes: [] });
    addFiles({ 'd/a.csv': 'sku,text\nx,Drag', 'd/sub/c.csv': 'sku,text\ny,Yaw' });
    await syncPaths('.');
    expect(await getTexts()).toEqual({ x: 'Drag', y: 'Yaw' });
    expect(await syncPaths('d', { resetOptions: true })).toMatchObject({ added: 3, deleted: 2 });
    expect(await syncPaths('d')).toMatchObject({ unchanged: 3, changes: [] });
  });

  it('reads a file again if another version of the readers indexed it', async () => {
    const { index, syncPaths, getTexts } = await createProject({ 'r.jsonl': createRecords('1') });
    const hash = createHash('sha256').update('[null,null,null,null,null]').update(createRecords('1'));
    const $stamp = `${hash.digest('base64url').slice(0, 16)}:1`;
    await index.add([{ id: '1', text: 'Misread', $source: 'r.jsonl', $stamp }]);
    expect(await syncPaths('r.jsonl')).toMatchObject({ replaced: 1 });
    expect(await getTexts()).toEqual({ 1: 'Record 1' });
  });

  it('deletes removed records, but none while a line is invalid', async () => {
    const { syncPaths, addFiles, getTexts } = await createProject({ 'r.jsonl': createRecords('1', '2', '3') });
    await syncPaths('r.jsonl');
    addFiles({ 'r.jsonl': `${createRecords('1')}{"id":"2",` });
    expect(await syncPaths('r.jsonl', { prune: true })).toMatchObject({ skipped: 1, deleted: 0 });
    addFiles({ 'r.jsonl': createRecords('1', '2') });
    expect(await syncPaths('r.jsonl')).toMatchObject({ kept: 0, deleted: 1 });
    expect(Object.keys(await getTexts())).toEqual(['1', '2']);
    expect(await syncPaths('r.jsonl')).toMatchObject({ unchanged: 2 });
  });

  it('reads a file again if a record was deleted, the options changed, or an edit was reverted', async () => {
    const { index, syncPaths, addFiles, getTexts } = await createProject({ 'r.jsonl': createRecords('1', '2') });
    await syncPaths('r.jsonl');
    await index.delete(['1']);
    expect(await syncPaths('r.jsonl')).toMatchObject({ added: 1 });
    addFiles({ 'r.jsonl': '{"id":"1","text":"Edited"}\noops' });
    await syncPaths('r.jsonl');
    addFiles({ 'r.jsonl': createRecords('1', '2') });
    await syncPaths('r.jsonl');
    expect(await getTexts()).toEqual({ 1: 'Record 1', 2: 'Record 2' });
    expect(await syncPaths('r.jsonl', { textField: 'id' })).toMatchObject({ replaced: 2 });
  });

  it('skips a record that the index would reject', async () => {
    const { syncPaths } = await createProject({ 'r.jsonl': createRecords('1', 'x'.repeat(3000), '3') });
    expect(await syncPaths('r.jsonl')).toMatchObject({ added: 2, problems: [{ line: 2 }] });
  });
});

describe('a duplicate id', () => {
  it('is reported with both lines of one file, and the later record is indexed', async () => {
    const { syncPaths, getTexts } = await createProject({
      'r.jsonl': `${createRecords('1', '2')}{"id":1,"text":"Later"}`,
    });
    const { added, problems } = await syncPaths('r.jsonl');
    expect(added).toBe(2);
    expect(problems[0].message).toMatch(/line 3: the id "1" is on line 1 too/);
    expect((await getTexts())[1]).toBe('Later');
  });

  it.each([[[['a.jsonl', 'b.jsonl']]], [['a.jsonl', 'b.jsonl']]])(
    'stays with its source unless replaced (runs: %j)',
    async (runs) => {
      const { index, syncPaths } = await createProject({
        'a.jsonl': createRecords('1', '2'),
        'b.jsonl': createRecords('1', '3'),
      });
      let problems = [];
      for (const paths of runs) ({ problems } = await syncPaths(paths));
      expect(problems.map(({ message }) => message)).toEqual([
        expect.stringMatching(/b.jsonl, line 1: .*a.jsonl.*--replace/),
      ]);
      expect(await index.sourcesOf(['1', '3'])).toEqual(['a.jsonl', 'b.jsonl']);
      for (let run = 0; run < 2; run++) {
        expect(await syncPaths(['a.jsonl', 'b.jsonl'], { replace: true })).toMatchObject({ skipped: 0 });
        expect(await index.sourcesOf(['1'])).toEqual(['b.jsonl']);
      }
    },
  );

  it('moves between two files that both changed', async () => {
    const { syncPaths, addFiles, getTexts } = await createProject({ 'd/a.jsonl': createRecords('1', '2') });
    await syncPaths('d');
    addFiles({ 'd/a.jsonl': createRecords('1'), 'd/b.jsonl': createRecords('2') });
    expect(await syncPaths('d')).toMatchObject({ skipped: 0, deleted: 0 });
    expect(Object.keys(await getTexts()).sort()).toEqual(['1', '2']);
  });

  it('is not replaced by an old export in the directory', async () => {
    const { syncPaths, getTexts } = await createProject({
      ...NOTES,
      'docs/z.jsonl': toJsonLines({ id: 'docs/a.txt', text: 'Old', $source: 'docs/a.txt' }),
    });
    expect(await syncPaths('docs')).toMatchObject({ skipped: 1 });
    expect(await getTexts()).toEqual(NOTES);
  });
});

describe('idsUnder', () => {
  it('matches sources by path or source name, and rejects empty and partial names', async () => {
    const { index, syncPaths, resolvePath } = await createProject({ ...NOTES, 'docs2/e.txt': 'Yaw' });
    await syncPaths('.');
    expect((await idsUnder(index, [resolvePath('docs')])).sort()).toEqual(Object.keys(NOTES));
    expect(await idsUnder(index, ['docs/sub/'])).toEqual(['docs/sub/c.txt']);
    for (const name of ['', '.', 'doc'])
      await expect(idsUnder(index, [name])).rejects.toMatchObject({ code: 'not-found' });
  });
});
