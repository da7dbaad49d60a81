import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createTempDirectory, runTermwise } from './support/cli.ts';

function createWorkspace(files) {
  const cwd = createTempDirectory();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return { cwd, runCommand: (line, input = '') => runTermwise(line.split(' '), { cwd, input }) };
}

const getColumn = (run, columnIndex) =>
  run
    .trim()
    .split('\n')
    .map((line) => line.split(' ')[columnIndex]);

describe('run', { timeout: 60_000 }, () => {
  const documents = [
    { id: 'a', text: 'The wing stalls.' },
    { id: 'b c', text: 'The wing stalls.' },
    { id: 'd%20e', text: 'A rotor turns above the cabin of the helicopter.' },
    { id: 'f', text: 'Engines burn fuel.' },
  ];
  async function createIndexedWorkspace(files) {
    const workspace = createWorkspace({
      'docs.jsonl': documents.map((document) => JSON.stringify(document)).join('\n'),
      ...files,
    });
    expect((await workspace.runCommand('index docs.jsonl')).code).toBe(0);
    return workspace;
  }

  it('ignores query syntax in topics, and writes a run whose order eval preserves', async () => {
    const { runCommand } = await createIndexedWorkspace({
      topics: '1\t"wing stalls -rotor\n2\tsubmarine',
      qrels: 'query-id\tcorpus-id\tscore\n1\tb c\t1\n',
    });
    const { stdout, stderr } = await runCommand('run topics');
    expect(getColumn(stdout, 2)).toEqual(['a', 'b%20c', 'd%20e']);
    expect(stderr).toContain('no hits, and are not in the run: 2.');
    expect((await runCommand('eval -m recip_rank qrels -', stdout)).stdout).toBe(
      'recip_rank            \tall\t0.5000\n',
    );
  });

  it('reranks only the candidates, and ranks non-matching ones last', async () => {
    const first = ['gone 1 3', 'f 2 4', 'b%20c 3 2', 'd%20e 4 1'].map((columns) => `1 Q0 ${columns} x\n`).join('');
    const { runCommand } = await createIndexedWorkspace({ topics: '1\twing stalls rotor', first });
    const { stdout, stderr } = await runCommand('run topics --rerank first');
    const ids = getColumn(stdout, 2);
    expect([ids.slice(0, 2).sort(), ids.slice(2)]).toEqual([
      ['b%20c', 'd%20e'],
      ['f', 'gone'],
    ]);
    expect(stderr).toContain('not in the index, and are ranked last: gone.');
  });

  it("reports each topic's missed documents, with the terms of the default index", async () => {
    const { runCommand } = await createIndexedWorkspace({
      topics: '1\trotor and fuel',
      qrels: '1 0 f 1',
      run: '1\ta\t1',
    });
    const { stdout } = await runCommand('compare qrels run --topics topics --format html');
    expect(stdout).toContain('<b>f</b> </td><td>1</td><td>–</td><td class="name">rotor, rotor and fuel</td>');
  });

  it('records its settings, and does not overwrite other files', async () => {
    const { runCommand, cwd } = await createIndexedWorkspace({ topics: '1\twing' });
    await runCommand('run topics --record record.json');
    const { stdout } = await runCommand('run topics --ranking bm25 --k1 0.9 --depth 1 --record record.json');
    expect(getColumn(stdout, 5)).toEqual(['termwise-bm25']);
    expect(JSON.parse(readFileSync(join(cwd, 'record.json'), 'utf8'))).toMatchObject({
      termwise: expect.stringMatching(/^\d+\./),
      index: { documents: 4, model: expect.any(String) },
      settings: { ranking: 'bm25', k1: 0.9, depth: 1, topics: 'topics' },
    });
    expect((await runCommand('run topics --depth 0')).code).toBe(2);
    expect((await runCommand('run topics --record topics')).code).toBe(1);
    expect(readFileSync(join(cwd, 'topics'), 'utf8')).toBe('1\twing');
  });
});

describe('eval and compare', { timeout: 60_000 }, () => {
  const files = {
    qrels: '1 0 a 2\n1 0 b 1\n2 0 a 2\n',
    one: '1 Q0 b 1 2 r\n1 Q0 a 2 1 r\n',
    two: '1 Q0 a 1 2 r\n1 Q0 b 2 1 r\n2 Q0 a 1 1 r\n',
  };

  it("accepts trec_eval's flags, and writes warnings to standard error", async () => {
    const { stdout, stderr, code } = await createWorkspace(files).runCommand('eval -qc -l2 -M5 -mmap qrels one');
    expect([code, stdout]).toEqual([0, 'map                   \t1\t0.5000\nmap                   \tall\t0.2500\n']);
    expect(stderr).toContain('lacks 1 of the 2 judged topics');
  });

  it("accepts trec_eval's long flags", async () => {
    const flags =
      '--query_eval_wanted --nosummary --level_for_rel 2 --Max_retrieved_per_topic=1 --Rel_info_format qrels';
    const { stdout } = await createWorkspace(files).runCommand(
      `eval ${flags} --measure num_ret --measure num_rel qrels one`,
    );
    expect(stdout.replace(/\s+/g, ' ')).toBe('num_ret 1 1 num_rel 1 1 ');
  });

  it('fuses runs', async () => {
    const { stdout } = await createWorkspace(files).runCommand('fuse one two --k 0 --weights 1,2 --tag both');
    expect(stdout).toBe('1 Q0 a 1 2.5 both\n1 Q0 b 2 2 both\n2 Q0 a 1 2 both\n');
  });

  it('prints JSON', async () => {
    const { stdout } = await createWorkspace(files).runCommand('eval --json -q -m P.2 qrels two');
    expect(JSON.parse(stdout)).toEqual({
      runid: 'r',
      summary: { P_2: 0.75 },
      topics: { 1: { P_2: 1 }, 2: { P_2: 0.5 } },
      warnings: [],
    });
  });

  it('exits with 2 for an unknown measure, and 1 for an invalid file', async () => {
    const { runCommand } = createWorkspace(files);
    expect((await runCommand('eval -m mapp qrels one')).code).toBe(2);
    expect(await runCommand('eval one qrels')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('pass the judgments as the first argument'),
    });
  });

  it('names runs by file name if their tags collide', async () => {
    const { runs, measures } = JSON.parse(
      (await createWorkspace(files).runCommand('compare qrels one two --json')).stdout,
    );
    expect(runs).toEqual(['one', 'two']);
    expect(measures[0].runs[1].againstBaseline).toMatchObject({ difference: 0.5, wins: 1, ties: 1, losses: 0 });
  });
});
