import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTempDirectory, runTermwise } from './support/cli.ts';

const NOUNS = 'engine river market garden bridge harbour temple forest village mirror'.split(' ');
const ADJECTIVES = 'narrow ancient hollow golden silent fragile bitter'.split(' ');

/** A labeling convention that no shipped model follows: only adjectives are terms. */
const CORPUS = Array.from({ length: 40 }, (_, i) => ({
  id: `d${i}`,
  text: `The ${NOUNS[i % 10]} is ${ADJECTIVES[i % 7]}. We saw the ${NOUNS[(i + 3) % 10]} near a ${NOUNS[(i + 5) % 10]}.`,
  terms: [ADJECTIVES[i % 7]],
}));

function createWorkspace(files) {
  const cwd = createTempDirectory();
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(
      join(cwd, name),
      typeof content === 'string' ? content : content.map((line) => JSON.stringify(line)).join('\n'),
    );
  }
  return { cwd, run: (...args) => runTermwise(args, { cwd }) };
}

test('terms prints a line of JSON for each document, from files and from an index alike', async () => {
  const { run } = createWorkspace({
    'c.jsonl': CORPUS.map(({ id, text }) => ({ id, text })),
    'fix.txt': 'drop: engine\n',
  });
  const { stdout } = await run('terms', 'c.jsonl', '--json', '--limit', '2', '--corrections', 'fix.txt');
  const lines = stdout.trim().split('\n').map(JSON.parse);
  expect(lines.map(({ id }) => id)).toEqual(CORPUS.map(({ id }) => id));
  expect(lines[0].terms).toHaveLength(2);
  expect(stdout).not.toContain('"engine"');

  await run('index', 'c.jsonl');
  const stored = await run('terms', '--id', 'd1', '--by', 'beta');
  expect(stored.stdout).toBe((await run('terms', 'c.jsonl', '--by', 'beta')).stdout.split('\n\n')[1].concat('\n'));
  expect(stored.stdout).toMatch(/π +λ1 +λ2 +z +P\(I\|k\)/);
}, 60_000);

test.each(['regression', 'tree'])(
  "train learns the corpus's labeling convention with the %s learner",
  async (learner) => {
    const { run } = createWorkspace({ 'c.jsonl': CORPUS, 'new.txt': 'The volcano is purple. We saw the glacier.' });
    const trained = await run('train', 'c.jsonl', '--learner', learner, '--output', 'custom.model');
    expect(trained.stdout).toMatch(/0\.990 +40 +40 +A \(/);
    for (const by of ['combined', 'stw-idf']) {
      const { stdout } = await run('terms', 'new.txt', '--model', 'custom.model', '--by', by, '--json');
      expect(JSON.parse(stdout).terms[0].term).toBe('purple');
    }
  },
  60_000,
);

test('train uses marked spans as terms, and is deterministic', async () => {
  const marked = CORPUS.map(({ id, text }) => ({
    id,
    text,
    terms: ['quality'],
    marks: [[text.indexOf(' is ') + 4, text.indexOf('.')]],
  }));
  const { cwd, run } = createWorkspace({ 'c.jsonl': marked });
  const { stdout } = await run('train', 'c.jsonl', '-o', 'a.model', '--json');
  expect(JSON.parse(stdout).patterns[0]).toMatchObject({ pattern: 'A', marked: 40 });
  await run('train', 'c.jsonl', '-o', 'b.model');
  expect(readFileSync(join(cwd, 'a.model')).equals(readFileSync(join(cwd, 'b.model')))).toBe(true);
}, 60_000);

test('eval-terms compares weightings and plots their curves', async () => {
  const { cwd, run } = createWorkspace({
    'c.jsonl': [{ id: 'a', text: 'The turbine has a nozzle.', terms: ['turbines', 'steam'] }],
  });
  const { stdout } = await run('eval-terms', 'c.jsonl', '--by', 'stw-idf,tf-idf', '--svg', 'c.svg', '--json');
  // Precision and recall are both 1/2.
  expect(JSON.parse(stdout)).toMatchObject({
    candidateShare: 0.5,
    weightings: [{ by: 'stw-idf', f1At10: 0.5 }, { by: 'tf-idf' }],
  });
  expect(readFileSync(join(cwd, 'c.svg'), 'utf8').match(/<polyline/g)).toHaveLength(2);
}, 60_000);

test.each([
  [['terms', 'empty.txt'], 1, /empty/],
  [['terms', 'absent.jsonl', '--corrections', 'bare.jsonl'], 1, /bare\.jsonl, line 1/],
  [['train', 'absent.jsonl'], 1, /None of the corpus's "terms" was found/],
  [['eval-terms', 'absent.jsonl'], 1, /None of the corpus's "terms" was found/],
  [['train', 'bare.jsonl'], 1, /Document "a": no list of strings in "terms"/],
  [['train', 'absent.jsonl', '-o', 'absent.jsonl'], 2, /is a file of another type/],
  [['eval-terms', 'absent.jsonl', '--svg', 'bare.jsonl'], 2, /is a file of another type/],
])(
  '%j reports the cause of the error',
  async (args, code, message) => {
    const { run } = createWorkspace({
      'empty.txt': '',
      'absent.jsonl': [{ id: 'a', text: 'A wing stalls.', terms: ['gardening'] }],
      'bare.jsonl': [{ id: 'a', text: 'A wing stalls.' }],
    });
    expect(await run(...args)).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
  },
  60_000,
);
