import { utimesSync } from 'node:fs';
import { expect, it } from 'vitest';
import { SeededRandom } from '../../../../scripts/durability/collection.ts';
import { toJsonLines } from '../../../../test/support/files.ts';
import { createProject } from '../../../../test/support/project.ts';
import { openIndex } from '../open-index.ts';
import { indexFiles } from './index-files.ts';

const WORDS = ['wing', 'flap', 'rudder', 'stall', 'lift', 'drag', 'thrust', 'glider'];
const OPTIONS = { titleField: 'label', include: ['*.py'], exclude: ['drafts/'] };

/** Each format renders a list of `{ id, text }` records. */
const RENDERERS = {
  txt: (records) => records.map(({ text }) => text).join('\n'),
  py: (records) => records.map(({ text }) => `# ${text}`).join('\n'),
  md: (records) => `# Banner\n${records.map(({ text }) => `## ${text}\n${text}.`).join('\n')}`,
  csv: (records) => `label,text\n${records.map(({ text }) => `${text},${text}\n`).join('')}`,
  jsonl: (records) => toJsonLines(...records),
  mbox: (records) =>
    records.map(({ id, text }) => `From a@b Mon Jan  1 10:00:00 2024\nSubject: ${id}\n\n${text}\n\n`).join(''),
};

async function describeIndex(index) {
  const documents = [];
  for await (const { $stamp, ...document } of index.export()) documents.push(document);
  const { hits } = await index.search(WORDS.join(' '), { limit: 1000 });
  return {
    documents: documents.sort((a, b) => (a.id < b.id ? -1 : 1)),
    scores: Object.fromEntries(hits.map(({ id, score }) => [id, score])),
  };
}

it.each(['first', 'second'])('equals a new index after each step of the %s seeded history', async (seed) => {
  const random = new SeededRandom(seed);
  const stableFiles = Object.fromEntries(
    WORDS.flatMap((word) => [1, 2, 3].map((n) => [`d/stable/${word}${n}.txt`, word])),
  );
  const { index, syncPaths, addFiles, removePath, movePath, resolvePath } = await createProject({
    ...stableFiles,
    'd/drafts/a.txt': 'wing',
    'd/sub/a.txt': 'lift',
  });
  const recordsByPath = new Map<string, { id: string; text: string }[]>();
  let idCount = 0;
  const sampleElement = (values) => random.pickElement(values);
  const createRecord = () => ({ id: `r${idCount++}`, text: `${sampleElement(WORDS)} ${sampleElement(WORDS)}` });
  const createPath = (extension) => `d/${sampleElement(['', '', 'sub/', 'drafts/'])}f${idCount++}.${extension}`;
  const saveFile = (path, records) => {
    recordsByPath.set(path, records);
    addFiles({ [path]: RENDERERS[path.split('.')[1]](records) });
  };
  const createFile = (extension) => saveFile(createPath(extension), [createRecord(), createRecord()]);
  const edits = [
    () => createFile(sampleElement([...Object.keys(RENDERERS), 'md'])),
    (path, records) => saveFile(path, [createRecord(), ...records].slice(0, 5)),
    (path, records) => saveFile(path, records.slice(1)),
    (path, records) =>
      saveFile(
        path,
        records.map((record, i) => (i > 0 ? record : { ...record, text: createRecord().text })),
      ),
    (path, records) => {
      const target = sampleElement([...recordsByPath.keys()]);
      saveFile(path, records.slice(1));
      saveFile(target, [...records.slice(0, 1), ...(recordsByPath.get(target) ?? [])].slice(0, 5));
    },
    (path, records) => {
      const target = createPath(path.split('.')[1]);
      movePath(path, target);
      recordsByPath.set(target, records).delete(path);
    },
    (path) => recordsByPath.delete(path) && removePath(path),
    (path) => utimesSync(resolvePath(path), 1e9, 1e9 + random.nextInt(1e6)),
    () => addFiles({ 'd/.gitignore': sampleElement(['', '*.md', '*.csv', 'sub/']) }),
  ];
  for (const extension of [...Object.keys(RENDERERS), 'md', 'jsonl', 'csv']) createFile(extension);
  await syncPaths('d', OPTIONS);

  for (let step = 0; step < 8; step++) {
    for (let i = 0; i < 6; i++) sampleElement(edits)(...sampleElement([...recordsByPath]));
    expect((await syncPaths('d')).problems).toEqual([]);
    const freshIndex = await openIndex(resolvePath(`fresh-${step}`), { threads: 0 });
    await indexFiles(freshIndex, resolvePath('d'), OPTIONS);
    const expected = await describeIndex(freshIndex);
    await freshIndex.close();
    expect(await describeIndex(index)).toEqual(expected);
  }
});
