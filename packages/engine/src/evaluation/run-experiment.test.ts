import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { evaluate, formatExperiment, readJudgments, readRun } from '@termwise/eval';
import { describe, expect, it, onTestFinished } from 'vitest';
// Preloaded, so that compiling this lazily imported module does not count toward the first test's timeout.
import './experiment/execute.ts';
import { runExperiment } from './run-experiment.ts';

/** For the query "wing", b = 0 ranks `long` first, and b = 1 ranks `short` first. */
const CORPUS = [
  { _id: 'short', text: 'wing' },
  { _id: 'long', text: `wing wing ${'rotor '.repeat(20)}` },
  { _id: 'other', text: 'engine fuel' },
]
  .map((document) => JSON.stringify(document))
  .join('\n');

function createProject(experiment, otherFiles = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'termwise-experiment-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const writeFile = (name, content) => {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), content);
  };
  const files = {
    'e.yaml': experiment,
    'a/corpus.jsonl': CORPUS,
    'a/queries.tsv': '1\twing\n2\twings\n3\tunjudged topic',
    'a/qrels.txt': '1 0 short 1\n2 0 short 1',
    'b/corpus.jsonl': CORPUS,
    'b/queries.tsv': '1\twing\n2\twings',
    'b/qrels/test.tsv': 'query-id\tcorpus-id\tscore\n1\tlong\t1\n2\tlong\t1',
    ...otherFiles,
  };
  for (const [name, content] of Object.entries(files)) writeFile(name, content);
  async function executeProject(options = {}, name = 'e.yaml') {
    const [steps, warnings] = [[], []];
    const callbacks = { onProgress: (step) => steps.push(step), onWarning: (warning) => warnings.push(warning) };
    const result = await runExperiment(join(directory, name), { ...callbacks, ...options });
    const means = result.collections.map(({ comparison }) =>
      Object.fromEntries(comparison.measures[0].runs.map(({ run, mean }) => [run, mean])),
    );
    return { result, means, warnings, indexedCount: steps.filter((step) => step.endsWith('indexing')).length };
  }
  return { directory, writeFile, executeProject };
}

describe('runExperiment', { timeout: 60_000 }, () => {
  it('scores searches, run files, fusions and rerankings, and writes their runs', async () => {
    const { executeProject, directory } = createProject(
      `
      collections: [a, b]
      measures: RR
      baseline: peer
      systems:
        - { name: flat, label: No normalization, search: { b: 0 } }
        - { name: peer, run: '{collection}.run' }
        - { name: ../fused, fuse: [flat, peer], fusion: { k: 0, weights: [1, 9] } }
        - { name: reranked, rerank: peer, search: { b: 0 } }`,
      { 'a.run': '1\tother\t1\n1\tshort\t2\n2\tshort\t1', 'b.run': '{"1":{"long":1},"2":{"other":1}}' },
    );
    const { result, means } = await executeProject();
    expect(means).toEqual([
      { peer: 0.75, 'No normalization': 0.5, '../fused': 0.75, reranked: 1 },
      { peer: 0.5, 'No normalization': 1, '../fused': 0.75, reranked: 0.5 },
    ]);
    expect(result.collections[0].comparison.runs[0]).toBe('peer');
    const run = await readRun(join(directory, 'e-output/runs/a/%2e.%2ffused.run'));
    expect(evaluate(await readJudgments(join(directory, 'a/qrels.txt')), run).summary.recip_rank).toBe(0.75);
    expect((await executeProject({ collections: ['b'], systems: ['reranked'] })).means).toEqual([
      { peer: 0.5, reranked: 0.5 },
    ]);
  });

  it('never tunes on the topics that it scores', async () => {
    const { executeProject } = createProject(
      `
      collections: [a, b, { directory: a, name: mixed, qrels: mixed.txt }]
      measures: RR
      systems:
        - { name: by collection, grid: { search.b: [0, 1] }, tuning: { holdOut: collections } }
        - { name: by topic, grid: { search.b: [0, 1] } }`,
      { 'a/mixed.txt': '1 0 short 1\n2 0 long 1' },
    );
    // Each held-out set prefers the opposite of its training set, so a leak would score above 0.5.
    const { result, means } = await executeProject({ collections: ['a', 'b'] });
    expect(means).toEqual([
      { 'by collection': 0.5, 'by topic': 1 },
      { 'by collection': 0.5, 'by topic': 1 },
    ]);
    expect(formatExperiment(result)).toMatch(/Held out +b\na +0\nb +1\n/);
    expect((await executeProject({ collections: ['mixed'], systems: ['by topic'] })).means).toEqual([
      { 'by topic': 0.5 },
    ]);
    await expect(executeProject({ collections: ['a'] })).rejects.toThrow('but there is only one');
  });

  it('builds an index for each set of options, and again only if its documents change', async () => {
    const { executeProject, writeFile } = createProject(`
      collections: [a]
      measures: RR
      systems: [{ name: stemmed, search: { b: 1 } }, { name: unstemmed, index: { language: none }, search: { b: 1, typos: false } }]`);
    expect(await executeProject()).toMatchObject({ indexedCount: 2, means: [{ stemmed: 1, unstemmed: 0.5 }] });
    writeFile('a/corpus.jsonl', `${CORPUS.replace('"short"', '"renamed"')}\nnot JSON`);
    const expected = { means: [{ stemmed: 0 }], warnings: expect.arrayContaining([expect.stringContaining('line 4')]) };
    expect(await executeProject({ systems: ['stemmed'] })).toMatchObject({ ...expected, indexedCount: 1 });
    expect(await executeProject({ systems: ['stemmed'] })).toMatchObject({ ...expected, indexedCount: 0 });
    expect(await executeProject({ systems: ['stemmed'], rebuild: true })).toMatchObject({ indexedCount: 1 });
  });

  it('repeats an experiment from its record, and reports what has changed', async () => {
    const { executeProject, writeFile, directory } = createProject(
      '{ collections: [a, b], measures: RR, systems: [{ name: s, search: { b: 1 } }] }',
    );
    await executeProject({ collections: ['a'] });
    expect(JSON.parse(readFileSync(join(directory, 'e-output/record.json'), 'utf8'))).toMatchObject({
      termwise: expect.stringMatching(/^\d+\./),
      checksums: { '../a/corpus.jsonl': expect.stringMatching(/^[\da-f]{64}$/) },
      indexes: [{ collection: 'a', documents: 3, model: 'general' }],
    });
    expect(await executeProject({}, 'e-output/record.json')).toMatchObject({ means: [{ s: 1 }], warnings: [] });
    writeFile('a/qrels.txt', '1 0 long 1');
    expect((await executeProject({}, 'e-output/record.json')).warnings).toEqual([
      expect.stringContaining('qrels.txt has changed since the record'),
      'a: s: RR is 0.5, but the record has 1.',
    ]);
  });

  it('executes a command only if allowed, and again only if its script changes', async () => {
    const createScript = (id) =>
      `require('fs').appendFileSync('calls', process.argv[2]); console.log('1 Q0 ${id} 1 1 r');`;
    const { executeProject, writeFile, directory } = createProject(
      JSON.stringify({
        collections: ['a'],
        measures: 'RR',
        systems: [{ name: 'peer', command: [process.execPath, 'peer.cjs', '{collection}'] }],
      }),
      { 'peer.cjs': createScript('short') },
    );
    await expect(executeProject()).rejects.toThrow('--allow-commands');
    expect(existsSync(join(directory, 'calls'))).toBe(false);
    await executeProject({ allowCommands: true });
    expect((await executeProject({ allowCommands: true })).means).toEqual([{ peer: 0.5 }]);
    writeFile('peer.cjs', createScript('long'));
    expect((await executeProject({ allowCommands: true })).means).toEqual([{ peer: 0 }]);
    expect(readFileSync(join(directory, 'calls'), 'utf8')).toBe('aa');
    writeFile('peer.cjs', "console.error('out of memory'); process.exit(3);");
    await expect(executeProject({ allowCommands: true })).rejects.toThrow('exit status 3.\nout of memory');
  });

  it.each([
    ['- { name: s, serch: {} }', 'line 3: systems[0].serch: unknown key "serch". Use name, label, search'],
    ['- { name: s, search: { b: 2 } }', 'line 3: systems[0]: b must be a number from 0 to 1, but is 2.'],
    ['- { name: s, search: { limit: 2 } }', 'search.limit does not apply to a run'],
    ['- { name: s, index: { lang: de } }', 'There is no option lang'],
    ['- { name: s }\n- { name: S }', 'line 4: systems[1]: the name "S" is used twice'],
    ['- { name: s, run: x, search: {} }', 'search does not apply to a run system'],
    ['- { name: s, fuse: [s, t] }', 'no earlier system is named "s"'],
    ['- { name: s, grid: { k1: [1] } }', '"k1" is not a parameter'],
    ['- name: s\n  grid: { search.b: [1, 7] }', 'line 4: systems[0].grid: b must be'],
    ['- { name: s, grid: { search.b: [1] } }\n- { name: t, rerank: s, grid: { search.b: [1] } }', 'would leak'],
    ['- { name: s, grid: { search.b: [1] }, tuning: { samples: 99999 } }', 'exceed the limit of 10000'],
    ['- { name: s, run: missing.run }', 'missing.run: no such file'],
    ['- { name: s }\nmeasures: [nDGC@10]', 'line 4: measures: Unknown measure'],
    ['- name: s\n\tsearch: {}', 'line 4: invalid YAML'],
  ])('rejects the systems %j before it builds anything', async (systems, message) => {
    const { executeProject, directory } = createProject(`collections: [a]\nsystems:\n${systems}`);
    await expect(executeProject()).rejects.toThrow(message);
    expect(existsSync(join(directory, 'e-output'))).toBe(false);
  });

  it('reports the missed documents with the query terms that they lack', async () => {
    const { executeProject } = createProject('{ collections: [a], systems: [{ name: s }] }', {
      'a/corpus.jsonl': `${CORPUS}\n${JSON.stringify({ _id: 'two words', title: '<b>Tanks', text: 'Tanks hold fuel.' })}`,
      'a/queries.tsv': '1\tfuel for <engines>',
      'a/qrels.txt': '1 0 other 1\n1 0 two%20words 2\n1 0 short 1\n1 0 absent 1\n1 0 long 0',
    });
    const { result } = await executeProject({ analyzeFailures: true, cutoff: 1 });
    const [topic] = result.collections[0].comparison.failureAnalysis.topics;
    expect(topic.terms.map(({ term }) => term).sort()).toEqual(['engines', 'fuel']);
    expect(topic.missed).toMatchObject([
      { id: 'short', ranks: [null], missingTerms: topic.terms.map(({ term }) => term) },
      { id: 'absent', ranks: [null], isIndexed: false },
      { id: 'two%20words', grade: 2, ranks: [2], missingTerms: ['engines'] },
    ]);
    const page = formatExperiment(result, 'html');
    expect(page).toContain('fuel for &#60;engines&#62; <span class="note">3 of 4 missed');
    expect(page).toContain('&#60;b&#62;Tanks</td><td>2</td><td>2</td><td class="name">engines</td>');
  });
});
