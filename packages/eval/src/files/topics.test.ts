import { gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { writeTempFile } from '../testing/files.ts';
import { readTopics } from './topics.ts';

const readContent = (content, options = {}) => readTopics(writeTempFile(content), options);

const tipster = `<top>
<head> Tipster Topic Description
<num> Number:  051
<dom> Domain:  Aviation
<title> Topic:  Wing stalls
<desc> Description:
Why do wings
stall at < 90 knots?
<narr> Narrative:
Reports from R&D count.
<fac> Factor(s):
<nat> Nationality: U.S.
</fac>
</top>`;

describe('every format yields the same topic', () => {
  it.each(
    Object.entries({
      'early TREC': tipster,
      'closed SGML in capitals': '<TOP>\n<NUM>51</NUM><TITLE>\nWing stalls\n</TITLE>\n</TOP>',
      microblog:
        '<top>\n<num> Number: MB051 </num>\n<query> Wing stalls </query>\n<querytime> Tue </querytime>\n</top>',
      CLEF: '<top>\n<num> 51 </num>\n<EN-title> Wing stalls </EN-title>\n</top>',
      'TREC without titles': '<top>\n<num> Number: 51\n<desc> Description:\nWing stalls\n</top>',
      'web XML':
        '<?xml version="1.0"?>\n<!DOCTYPE w [\n<!ELEMENT topic (query)>\n]>\n<w><!-- <topic> -->\n<topic number="51"><query>Wing&#32;stalls</query><subtopic number="1">x</subtopic></topic></w>',
      SMART: '.I 051\n.A\nAn author\n.W\nWing\nstalls\n.B\nA journal',
      BEIR: '{"_id":"51","text":"Wing stalls","metadata":{"query":"stall"}}\n\n',
      'JSON with a numeric id': '{"qid":51,"query":"Wing stalls"}',
      'a JSON array': '[\n  {\n    "id": "51",\n    "query": "Wing stalls"\n  }\n]',
      'an array in an object': '{"title":"Topics","topics":[{"number":51,"title":"Wing stalls"}]}',
      'JSON from id to text': '{"51":"Wing stalls"}',
      'JSON from id to fields': '{\n"51": {"title":"Wing stalls","narrative":"x"}\n}',
      'text directly in the topic': '<topics task="x">\n<topic number="51">\nWing <b>stalls</b>\n</topic>\n</topics>',
      TSV: '51\tWing stalls\n',
      'TSV from Windows': '\ufeff51\t"Wing stalls"\r\n\t\r\n',
      'CSV under a title': 'My topics\n\nQuery;ID\n"Wing\nstalls";51\n;\n',
      'Million Query': '51:2:Wing stalls',
      'id and a space': '51 Wing stalls',
    }),
  )('%s', async (_, content) => {
    expect(await readContent(content)).toEqual([{ id: '51', text: 'Wing stalls' }]);
  });

  it('gzipped', async () => {
    expect(await readTopics(writeTempFile(gzipSync(tipster), 'topics.gz'))).toEqual([
      { id: '51', text: 'Wing stalls' },
    ]);
  });
});

it('joins the chosen fields as paragraphs, without their labels', async () => {
  const [{ text }] = await readContent(tipster, { fields: ['title', 'desc', 'narr'] });
  expect(text).toBe('Wing stalls\n\nWhy do wings stall at < 90 knots?\n\nReports from R&D count.');
});

it("joins a SMART query's title and text", async () => {
  expect(await readContent('.I 1\n.T\nStalls\n.W\nWhy?')).toEqual([{ id: '1', text: 'Stalls\n\nWhy?' }]);
});

it('lists the available fields if a requested field is absent', async () => {
  await expect(readContent(tipster, { fields: ['subtopics'] })).rejects.toThrow(
    'Choose --fields from title, desc, narr.',
  );
});

it('preserves every digit of a numeric id, and the quotes within a query', async () => {
  expect(await readContent('{"id":12345678901234567890,"text":"a 1"}')).toEqual([
    { id: '12345678901234567890', text: 'a 1' },
  ]);
  expect(await readContent('1\t"wing" or "tail"')).toEqual([{ id: '1', text: '"wing" or "tail"' }]);
});

it('distinguishes an id that begins with # from a comment', async () => {
  expect(await readContent('#id\tquery\n# a comment\n#1\twing\n[2]\ttail')).toEqual([
    { id: '#1', text: 'wing' },
    { id: '[2]', text: 'tail' },
  ]);
});

it("warns of Cranfield's numbering, and renumbers on request", async () => {
  const numbers = [1, 2, ...Array.from({ length: 222 }, (_, i) => i + 4), 365];
  const content = numbers.map((n) => `.I ${n}\n.W\nflow\n`).join('');
  const onWarning = vi.fn();
  expect((await readContent(content, { onWarning, renumber: true })).at(-1).id).toBe('225');
  expect(onWarning).not.toHaveBeenCalled();
  await readContent(content, { onWarning });
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining('--renumber'));
});

it.each([
  ['1\ta\n2\tb\n1\tc', 'line 3: topic "1" is also on line 1'],
  ['why do wings stall\n', 'line 1: "why do wings stall" is not a topic'],
  ['{"_id":"1","text":"a"}\n{"_id":', 'line 2: not JSON'],
  ['id,query\n1,wings, tails', 'line 2: more columns than the header'],
  ['\n<top>\n<title> a\n</top>', 'line 2: this topic has no number'],
  [Buffer.from('\ufeff1\ta', 'utf16le'), 'is not UTF-8'],
  ['Spring topics\t\n1\ta', 'line 1: this line has no topic number'],
  ['', 'contains no topics'],
])('rejects %j with a specific message', async (content, message) => {
  await expect(readContent(content)).rejects.toThrow(message);
});

it('rejects an oversized topic and too many open tags', async () => {
  await expect(readContent(`1\ta\n2\t${'ab '.repeat(100_000)}`)).rejects.toThrow('line 2: the query exceeds the limit');
  await expect(readContent(`<top><num>1${'<a>'.repeat(300_000)}`)).rejects.toThrow('tags are open');
});
