import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isTermwiseError } from '@termwise/common';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readJudgments, readRun, readTopics } from '../index.ts';
import { writeTempFile } from '../testing/files.ts';

const fragments = [
  ...'<top>|</top>|<num>|<title>|<topic number="1">|<!--|<![CDATA[|&#|<|.I |.W|.T|{"_id":|"text":|"metadata":'.split(
    '|',
  ),
  ...'}|[|]|null|"|,|;|:|#|%|1|0|-1|1e999|Q0|id|query|query-id|corpus-id|score|__proto__|constructor'.split('|'),
  ...['{"1":', '{"a":1}', '"hits":', '[{"qid":1,"docno":'],
  ...['\n', '\n', '\r', '\t', '\t', ' ', ' ', '1 Q0 a 1 2 x\n', '1 0 a 1\n', 'id,query\n', '{"_id":"1","metadata":'],
];
const content = fc.oneof(
  { weight: 8, arbitrary: fc.string({ unit: fc.constantFrom(...fragments), maxLength: 25, size: 'max' }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
  { weight: 1, arbitrary: fc.uint8Array() },
);

describe.each([readTopics, readJudgments, readRun].map((readFile) => [readFile.name, readFile]))(
  '%s',
  (_, readFile) => {
    it('throws only TermwiseError, with the path in the message', { timeout: 60_000 }, async () => {
      const path = writeTempFile('');
      const isExpectedError = (error) => isTermwiseError(error) && error.message.includes(path);
      await fc.assert(
        fc.asyncProperty(content, (bytes) => {
          writeFileSync(path, bytes);
          return readFile(path).then(() => true, isExpectedError);
        }),
        { seed: 7, numRuns: 600 },
      );
    });

    it('reports a missing file, a directory and a corrupt gzip file', async () => {
      const path = writeTempFile('not gzip', 'file.gz');
      await expect(readFile(`${path}.missing.gz`)).rejects.toMatchObject({ code: 'not-found' });
      await expect(readFile(dirname(path))).rejects.toThrow('is a directory');
      await expect(readFile(path)).rejects.toMatchObject({ code: 'input' });
    });
  },
);
