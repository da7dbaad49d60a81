import { describe, expect, it } from 'vitest';
import { extractTerms, openIndex, weighQuery } from '../dist/lib/index.js';
import { LANGUAGES } from '../packages/ingest/src/morphology/languages.ts';
import { createTempIndex } from './support/temp-index.ts';

describe.each([
  ['de', 'Die Häuser an der Straße gehören Herrn Müller.', ['Haus', 'strassen', 'Mueller', 'MULLER'], 'die Katze'],
  ['fr', "L'université ferme les écoles et les chevaux.", ['universités', 'universite', 'ecole', 'cheval'], 'le chat'],
  ['es', 'Las canciones de la nación.', ['canción', 'cancion', 'naciones'], 'la casa'],
  ['ru', 'Зелёные книги лежат на столе.', ['книга', 'зеленый', 'столы'], 'на окне'],
  ['tr', 'IŞIK kitapları İstanbul’da.', ['ışık', 'kitap', 'istanbul'], 'kedi'],
  ['ar', 'وصل أحمد إلى المدرسة والمكتبات', ['احمد', 'مدرسة', 'المدرسه', 'مكتبة'], 'إلى البيت'],
])('%s', async (language, text, queries, unrelatedQuery) => {
  const { index } = await createTempIndex({ language });
  await index.add([{ id: 'hit', text }]);

  it.each(queries)('%s matches', async (query) => {
    expect((await index.search(query, { typos: false })).hits).toMatchObject([{ id: 'hit' }]);
  });

  it('a stop word alone is no match', async () => {
    expect((await index.search(unrelatedQuery)).hits).toEqual([]);
  });
});

describe('zh', async () => {
  const { index } = await createTempIndex({ language: 'zh' });
  await index.add([{ id: 'hit', text: '这本书很好' }]);

  it('a sentence matches a one-character word, but a single word does not match by its characters', async () => {
    expect((await index.search('他昨天买的书在哪里')).hits).toMatchObject([{ id: 'hit' }]);
    expect((await index.search('图书馆')).hits).toEqual([]);
  });
});

it('index terms exclude stop words and bare numbers', async () => {
  const text = "Le chat dort dans un panier. Le chien a 1 os, et l'oiseau en a 2. Le chat mange.";
  const terms = (await extractTerms(text, { language: 'fr', limit: 50 })).map(({ term }) => term.toLowerCase());
  expect(terms.sort()).toEqual(['chat', 'chien', 'dort', 'mange', 'oiseau', 'os', 'panier']);
});

it('every language loads its stemmer and stop words', async () => {
  expect(LANGUAGES.length).toBeGreaterThan(35);
  for (const language of LANGUAGES) expect(await weighQuery('zebra', { language }), language).toHaveLength(1);
});

it('rejects an unknown language, and lists the codes', async () => {
  await expect(openIndex(':memory:', { language: 'german' })).rejects.toThrow(/language.*da, de.*german/);
});
