import type { IndexStats, SourceStats } from '@termwise/client';
import {
  getScoring,
  type IndexSetup,
  listDocumentIds,
  RANKING_MODELS,
  type SearchContext,
  type StoreSize,
  selectDocuments,
} from '@termwise/query';
import { getModelIdentity } from './custom-model.ts';

export async function getIndexStats(context: SearchContext, setup: IndexSetup, size: StoreSize): Promise<IndexStats> {
  const { searcher } = context;
  const { indexed, filterable } = searcher.fields;
  const { embedding } = setup.settings;
  const scoring = getScoring(context, RANKING_MODELS.stw, {});
  // The scorer quantizes boosts to multiples of 1/256; report them to two decimal places.
  const boosts = new Map(scoring.fields.map(([name, boost]) => [name, Math.max(0.01, Math.round(100 * boost) / 100)]));
  const fields = [...new Set([...indexed, ...filterable])]
    .filter((name) => name !== 'id' && !name.startsWith('$'))
    .map((name) => ({ name, boost: boosts.get(name) ?? 0, filterable: filterable.includes(name) }));
  return {
    documents: searcher.documentCount,
    words: await searcher.getTotalLength(scoring),
    ...size,
    language: setup.settings.language,
    ...getModelIdentity(setup),
    ...(embedding && {
      embeddingModel: { name: embedding.name, revision: embedding.revision, dimensions: embedding.dimensions },
    }),
    fields,
  };
}

export async function getSourceStats(context: SearchContext): Promise<SourceStats[]> {
  const { searcher } = context;
  const { values } = await (await selectDocuments(context, {})).countValues('$source', Infinity);
  const sources = new Map<unknown, SourceStats>();
  for (const { value: source, count } of values) sources.set(source, { source, documents: count, stamps: [] });

  const ids = await listDocumentIds(context, { $stamp: { exists: true } });
  const [fingerprints, sourceNames] = [
    await searcher.getFieldValues('$stamp', ids),
    await searcher.getFieldValues('$source', ids),
  ];
  for (const [index, fingerprint] of fingerprints.entries()) {
    sources.get(sourceNames[index]?.[0])?.stamps.push(String(fingerprint?.[0]));
  }
  return [...sources.values()].sort((a, b) => (a.source < b.source ? -1 : 1));
}

export function findIdsBySource(context: SearchContext, sources: string[]): Promise<string[]> {
  return listDocumentIds(context, { $source: { exact: sources } });
}

export async function getDocumentSources({ searcher }: SearchContext, ids: string[]): Promise<(string | null)[]> {
  return (await searcher.getFieldValues('$source', ids)).map((values) => (values ? String(values[0] ?? '') : null));
}
