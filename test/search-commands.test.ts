import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runTermwise } from './support/cli.ts';
import { PAPERS } from './support/papers.ts';
import { createTempIndex } from './support/temp-index.ts';

const { index, directory: cwd } = await createTempIndex();
await index.add([
  ...PAPERS,
  { id: 'bell\u0007', title: 'Red\u001b[31m', text: 'Sirens\u001b]0;x\u0007 wail.', tags: ['\u001b[2J'] },
]);
await index.close();

const runCommand = (...args) => runTermwise(args, { cwd });
const runJsonCommand = async (...args) => JSON.parse((await runCommand(...args, '--json')).stdout);
const getHitIds = async (...args) => (await runJsonCommand(...args)).hits.map(({ id }) => id);

describe('termwise search', () => {
  it('lists hits, facets and the total', async () => {
    const { stdout, stderr } = await runCommand(
      'search',
      'stall',
      '--filter',
      'year>1950',
      '--sort',
      '-year',
      '--facet',
      'series',
      '--total',
      '-n',
      '1',
    );
    expect(stdout.replace(/score [\d.]+/, 'score')).toBe(
      `1. Rotor blades\n   rotor · year 1975 · score\n   ${PAPERS[2].text}\n\nseries\n  2  Langley\n\n1-1 of 2 matches\n`,
    );
    expect(stderr).toBe('');
  });

  it('prints range facets and the number of omitted values', async () => {
    const flags = '--filter tags=* --facet series --facet-limit 1 --range-facet pages=10,100 --limit 0'.split(' ');
    expect((await runCommand('search', ...flags)).stdout).toBe(
      'series\n  2  Langley\n  and 2 more values\n\npages\n  1  < 10\n  1  10–100\n  2  ≥ 100\n',
    );
  });

  it('rejects a mistyped field, and lists the fields', async () => {
    expect(await runCommand('search', 'wing', '--filter', 'yaer=1958')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/"yaer".*year/),
    });
  });

  it('treats words with a leading dash as query text, but rejects a mistyped option', async () => {
    expect(await getHitIds('search', '-ice', '-Vienna', '-rotor wing')).toEqual(['stall']);
    expect(await runCommand('search', 'wing', '--limt', '3')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--limit'),
    });
  });

  it('accepts weighted terms, and explains each score', async () => {
    const { hits } = await runJsonCommand('search', '--term', 'cork^0.1', '--term', 'helicopter^3', '--explain');
    expect(hits.map(({ explanation }) => explanation[0].term)).toEqual(['helicopter', 'cork']);
  });

  it('applies relevance feedback from --relevant', async () => {
    expect(await getHitIds('search', 'slats', '--relevant', 'rotor')).toContain('rotor');
  });

  it('reads a file of synonyms', async () => {
    writeFileSync(join(cwd, 'synonyms.txt'), '\ufeff# aircraft\r\nchopper => helicopter\r\n');
    expect(await getHitIds('search', 'chopper', '--synonyms', 'synonyms.txt')).toEqual(['rotor']);
    expect(await runCommand('search', 'chopper', '--synonyms', 'missing.txt')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^missing.txt/),
    });
  });

  it('completes a prefix silently, and reports a typo correction once', async () => {
    expect(await runCommand('search', 'rotor', 'helicopt', '--prefix', '--operator', 'and')).toMatchObject({
      stdout: expect.stringContaining('rotor'),
      stderr: '',
    });
    expect(await runCommand('search', 'helicoptr')).toMatchObject({
      stdout: expect.stringContaining('rotor'),
      stderr: expect.stringMatching(/^No document has "helicoptr": searched for "helicopter".*\n$/),
    });
  });

  it('prints a hint when nothing matches', async () => {
    expect(await runCommand('search', '"helicoptr"')).toEqual({
      code: 0,
      stdout: '',
      stderr: 'Nothing matches.\nDid you mean: "helicopter"\n',
    });
    expect(await runCommand('search')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('The query is missing'),
    });
  });

  it("prints none of a document's control characters", async () => {
    const { stdout } = await runCommand('search', 'sirens', '--facet', 'tags');
    expect(stdout).toContain('wail');
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  });
});

describe('similar, suggest and weigh', () => {
  it('similar lists the other documents', async () => {
    const similarIds = await getHitIds('similar', 'stall');
    expect(similarIds).toEqual(expect.arrayContaining(['layer', 'rotor']));
    expect(similarIds).not.toContain('stall');
  });

  it('suggest completes a term', async () => {
    expect((await runCommand('suggest', 'boundary', 'la', '--limit', '1')).stdout).toBe('2  boundary layer\n');
    expect((await runCommand('suggest', 'boundary', 'la', '--filter', 'series==Ames')).stdout).toBe(
      '1  boundary layer\n',
    );
  });

  it('weigh needs no index, and omits function words', async () => {
    const { stdout } = await runTermwise([
      'weigh',
      'What role does Islam play in restricting women in Pakistan?',
      '--json',
    ]);
    const terms = JSON.parse(stdout).terms.map(({ term }) => term);
    expect(terms.slice(0, 2).sort()).toEqual(['Islam', 'Pakistan']);
    expect(terms).not.toContain('in');
  });
});
