/** The JavaScript libraries, each with English stop words and stemming as its docs advise, matching any query word. */
import { joinTitleAndText, type Passage } from './peer.ts';

/** Returns the top documents in rank order. */
export type Search = (query: string, limit: number) => Promise<{ id: string }[]>;

async function buildFlexSearch(passages: AsyncIterable<Passage>): Promise<Search> {
  const { Encoder, Index } = await import('flexsearch');
  const { default: english } = await import('flexsearch/lang/en');
  const index = new Index({ encoder: new Encoder(english) });
  const documents: { id: string }[] = [];
  // FlexSearch recommends numeric ids.
  for await (const passage of passages) index.add(documents.push({ id: passage.id }) - 1, joinTitleAndText(passage));
  return async (query, limit) => index.search(query, { limit, suggest: true }).map((n) => documents[Number(n)]);
}

async function buildMiniSearch(passages: AsyncIterable<Passage>): Promise<Search> {
  const { default: MiniSearch } = await import('minisearch');
  const { stemmer } = await import('stemmer');
  // MiniSearch has no built-in stop words.
  const stopWords = new Set((await import('@orama/stopwords/english')).stopwords);
  const index = new MiniSearch({
    fields: ['text'],
    processTerm: (term) => (stopWords.has(term.toLowerCase()) ? null : stemmer(term)),
  });
  for await (const passage of passages) index.add({ id: passage.id, text: joinTitleAndText(passage) });
  return async (query, limit) => index.search(query).slice(0, limit);
}

async function buildOrama(passages: AsyncIterable<Passage>): Promise<Search> {
  const { create, insert, search } = await import('@orama/orama');
  const { stemmer } = await import('@orama/stemmers/english');
  const { stopwords: stopWords } = await import('@orama/stopwords/english');
  const index = create({
    schema: { text: 'string' } as const,
    components: { tokenizer: { stemming: true, stemmer, stopWords } },
    sort: { enabled: false },
  });
  for await (const passage of passages) await insert(index, { id: passage.id, text: joinTitleAndText(passage) });
  return async (term, limit) => (await search(index, { term, limit, threshold: 1 })).hits;
}

export const LIBRARY_BUILDERS = { flexsearch: buildFlexSearch, minisearch: buildMiniSearch, orama: buildOrama };
