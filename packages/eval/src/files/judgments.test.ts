import { expect, it, vi } from 'vitest';
import { writeTempFile } from '../testing/files.ts';
import { readJudgments } from './judgments.ts';

async function readGrades(content, options = {}) {
  const judgments = await readJudgments(writeTempFile(content), options);
  return [...judgments].flatMap(([topic, grades]) => [...grades].map(([id, grade]) => `${topic}/${id}=${grade}`));
}

it.each(
  Object.entries({
    TREC: '1 0 28 1\n2 Q0 46 1\n',
    'TREC with mixed white space': '\ufeff1 0\t28\t1\r\n\r\n2\t0\t46  \t1',
    BEIR: 'query-id\tcorpus-id\tscore\n1\t28\t1\n2\t46\t1\n',
    'BEIR without its header': '1\t28\t1\n2\t46\t1\n',
    'named columns under a title': 'Judgments\nrelevance,doc_id,query_id\n1,28,1\n,,\n"1","46","2"\n',
    CISI: '     1     28\t0\t0.000000\n     2     46\t0\t0.000000\n',
    CACM: '01 0028  0 0\n02 0046  0 0\n',
    'a header with spaces': 'Query ID\tDoc ID\tRelevance\n1\t28\t1.0\n2\t46\t1',
    pairs: '1 28\r2 46\r',
    'TREC with tabs and spaces in one line': '1\t0 28\t1\n2\t0 46 1\n',
    'TREC with comments': '# created in 2020\n#comment\n1 0 28 1\n# 2 0 47 1\n2 0 46 1\n',
    'CSV with spaces': '1, 0, 28, 1\n2, 0, 46, 1\n',
    'named columns with the text of the query': 'query,qid,docno,label\n"wings, tails",1,28,1\nflaps,2,46,1',
    'JSON by topic': '{\n  "1": {"28": 1},\n  "2": {"46": 1}\n}',
    'JSON Lines of records': '{"query_id":"1","doc_id":"28","relevance":1}\n{"query_id":2,"doc_id":46,"relevance":1}',
    'a JSON array of records': '[\n{"qid":1,"docno":28,"label":1},\n{"qid":2,"docno":46,"label":"1"}\n]',
  }),
)('reads %s', async (_, content) => {
  expect(await readGrades(content)).toEqual(['1/28=1', '2/46=1']);
});

it('preserves spaces, commas and zeros in ids', async () => {
  expect(await readGrades('query-id\tcorpus-id\tscore\nq 1\tmy notes, old\t2\n01\t007\t0')).toEqual([
    'q 1/my notes, old=2',
    '01/007=0',
  ]);
  expect(await readGrades('1 0 a,b,c 1')).toEqual(['1/a,b,c=1']);
});

it.each([
  ['ports,docks,quays 0 a 1', 'ports,docks,quays/a=1'],
  ['a;b;c;1 0 "d" 2', 'a;b;c;1/"d"=2'],
  ['#tag 0 a 1', '#tag/a=1'],
  ['[1] 0 {a} 1', '[1]/{a}=1'],
  ['query-id\tcorpus-id\tscore\n#tag\ta\t1\n# a comment', '#tag/a=1'],
  ['1\tmy notes\t1', '1/my notes=1'],
  ['a,b,c d 1', 'a,b,c/d=1'],
  ['{"query_id":1,"doc_id":12345678901234567891,"relevance":1}', '1/12345678901234567891=1'],
])('reads the ids of %j literally', async (content, expected) => {
  expect(await readGrades(content)).toEqual([expected]);
});

it.each([
  [Buffer.from('1 0 caf\xe9 1', 'latin1'), '1/café=1', 'read as Latin-1'],
  ['1 0 a 1.9', '1/a=1', 'line 1: grades such as 1.9 are truncated'],
])('reads %j as trec_eval does, with a warning', async (content, expected, warning) => {
  const onWarning = vi.fn();
  expect(await readGrades(content, { onWarning })).toEqual([expected]);
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining(warning));
});

it("converts Cranfield's codes to grades, with a warning", async () => {
  const onWarning = vi.fn();
  expect(await readGrades('1 184 1 \n1 13 4 \n1 486 -1\n', { onWarning })).toEqual(['1/184=4', '1/13=1', '1/486=0']);
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("Cranfield's codes"));
});

it('does not convert the same codes in TREC format', async () => {
  expect(await readGrades('1 0 184 1\n1 0 13 4\n1 0 486 -1\n')).toEqual(['1/184=1', '1/13=4', '1/486=-1']);
});

it.each([
  ['1 0 a 1\n1 0 a 0', 'line 2: document "a" is judged twice'],
  ['1 0 a 1\n1 0 b', 'line 2: expected the 4 columns'],
  ['1\ta\t0.5', 'line 1: the grade "0.5" is not an integer'],
  ['{"1":{"a":2.5}}', 'the grade of document "a" of topic 1 must be an integer, but is 2.5'],
  ['query-id\tscore\n1\t2', 'line 1: the header has no document column'],
  ['qid,docno,label\n1,,2', 'line 2: expected the 3 columns'],
  ['{"1":["a"]}', 'expected {"topic": {"document": grade}}'],
  ['\n{\n"1": {"a": 1,}\n}', 'line 3: not JSON'],
  ['1 Q0 a 1 2.5 run', 'This looks like a run'],
  ['qid\tdocid\tnote\n1\ta\t0', 'no column of the header is the grade'],
])('rejects %j with a specific message', async (content, message) => {
  await expect(readGrades(content)).rejects.toThrow(message);
});
