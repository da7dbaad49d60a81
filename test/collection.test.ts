import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { CLI_PATH, createTempDirectory, runTermwise } from './support/cli.ts';
import { createDocx, createPdf, toJsonLines, writeFiles } from './support/files.ts';

function createProject(files) {
  const cwd = writeFiles(createTempDirectory(), files);
  const runCommand = (commandLine, input = '') => runTermwise(commandLine.split(' '), { cwd, input });
  return {
    cwd,
    runCommand,
    runJsonCommand: async (commandLine, input?) =>
      JSON.parse((await runCommand(`${commandLine} --json`, input)).stdout),
  };
}

describe('termwise index', () => {
  it('indexes a directory of mixed formats, reports unreadable files and exits with 1', async () => {
    const { runCommand, runJsonCommand } = createProject({
      'd/paper.pdf.gz': gzipSync(createPdf([[['Lift', 500]], [['Turbulence', 500]]])),
      'd/memo.docx': createDocx([['Thrust']]),
      'd/rows.csv': 'id,text,url\n1,Drag,http://example.org\n',
      'd/scan.pdf': createPdf([[]]),
      'd/broken.pdf': '%PDF-1.4 oops',
      'd/broken.docx': 'PK oops',
      'd/logo.png': Buffer.alloc(99),
    });
    const { stdout, stderr, code } = await runCommand('index d');
    expect(code).toBe(1);
    expect(stderr.trim().split('\n')).toEqual(
      [/^d\/broken.docx: corrupt/, /^d\/broken.pdf: corrupt/, /^d\/scan.pdf: .*scanned/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
    expect(stdout).toMatch(/3 documents added.*logo.png.*3 problems.*Searched fields: .*text.*Stored only: url/s);
    expect((await runJsonCommand('search turbulence')).hits).toMatchObject([{ id: 'd/paper.pdf.gz' }]);
  });

  it('creates no index for a mistyped path or a dry run', async () => {
    const { cwd, runCommand } = createProject({ 'a.txt': 'Lift' });
    expect(await runCommand('index a.txt b.txt')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('b.txt: no such'),
    });
    expect(await runCommand('index a.txt --dry-run')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^new +a.txt/),
    });
    expect(readdirSync(cwd)).toEqual(['a.txt']);
  });

  it('assigns a file the same id from any working directory', async () => {
    const { cwd, runCommand } = createProject({ 'd/a.txt': 'Lift' });
    await runCommand('index d');
    const { stdout } = await runTermwise(['index', '.', '--index', '../.termwise'], { cwd: join(cwd, 'd') });
    expect(stdout).toContain('1 document unchanged');
  });

  it.skipIf(process.platform === 'win32')('exits on SIGINT with a message and a consistent index', async () => {
    const { cwd, runCommand } = createProject({});
    const child = spawn(process.execPath, [CLI_PATH, 'index', '-'], { cwd });
    // Larger than the pipe buffer, so the write completes only when the command is reading.
    await new Promise((resolve) =>
      child.stdin.write(toJsonLines({ id: 1, text: 'Lift' }, { id: 2, text: 'Drag' }) + ' \n'.repeat(500_000), resolve),
    );
    child.kill('SIGINT');
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect({ stderr, code }).toEqual({ stderr: expect.stringMatching(/^Stopped .* again/), code: 1 });
    expect((await runCommand('verify')).code).toBe(0);
  });
});

describe('termwise export', () => {
  it('round-trips through index, preserving documents and their sources', async () => {
    const { runCommand, runJsonCommand } = createProject({
      'd/a.md': '---\nname: x\n---\n## Lift\n\nUp',
      'd/r.jsonl': toJsonLines({ id: 1, text: 'Drag' }, { text: 'Yaw' }),
    });
    await runCommand('index d');
    await runCommand('index -', toJsonLines({ id: 'bare', text: 'Roll', name: 'not a title', $source: '' }));
    const { stdout } = await runCommand('export');
    expect(stdout).toContain('{"id":"bare","text":"Roll","name":"not a title","$source":""}');
    expect(await runJsonCommand('index - --index copy', stdout)).toMatchObject({ added: 4, skipped: 0 });
    expect((await runCommand('export --index copy')).stdout).toBe(stdout);
    expect(await runJsonCommand('index d --index copy')).toMatchObject({ unchanged: 3, changes: [] });
  });
});

describe('termwise stats, delete and compact', () => {
  it('report a missing source, delete it and reclaim its space', async () => {
    const { cwd, runCommand, runJsonCommand } = createProject({
      'a.txt': 'Lift',
      'r.jsonl': toJsonLines({ id: 1, text: 'Drag' }, { id: 2, text: 'Yaw' }),
    });
    await runCommand('index a.txt r.jsonl');
    rmSync(join(cwd, 'r.jsonl'));
    expect((await runCommand('stats')).stdout).toMatch(/2 {2}r.jsonl {2}\(missing\)/);
    expect(await runCommand('delete 1 nine')).toMatchObject({
      code: 1,
      stdout: '1 document deleted.\n',
      stderr: expect.stringContaining('"nine"'),
    });
    expect(await runJsonCommand('delete --source r.jsonl')).toMatchObject({ deleted: 1 });
    await runCommand('compact');
    expect(await runJsonCommand('stats')).toMatchObject({
      documents: 1,
      deleted: 0,
      sources: [{ source: 'a.txt', missing: false }],
    });
  });
});
