import type { AnySearchIndex, SearchIndex } from '@termwise/client';
import { formatIdSample, TermwiseError } from '@termwise/common';
import { decodeTrecId, encodeTrecId, type Run, type Topic, toRunScores } from '@termwise/eval';
import type { SearchOptions } from '@termwise/query';

export interface RunOptions
  extends Omit<SearchOptions, 'limit' | 'offset' | 'within' | 'sort' | 'syntax' | 'snippets' | 'sections'> {
  /** The maximum number of documents per topic. Default: 1,000, or all candidates with `rerank`. */
  depth?: number;
  /** Ranks only this run's documents. Those that match no query term are ranked last, in their original order. */
  rerank?: Run;
  /** Called for topics without hits, and for candidates that are not in the index. */
  onWarning?: (message: string) => void;
}

/**
 * Searches for each topic, with query syntax disabled, and yields its id and its document scores in rank order.
 * @throws TermwiseError `usage` for an invalid option, or `input` if `rerank` contains none of `topics`.
 * @example
 * const run = { name: 'stw', topics: new Map() };
 * for await (const [topic, scores] of runTopics(index, await readTopics('topics.txt'))) run.topics.set(topic, scores);
 */
export async function* runTopics(
  index: AnySearchIndex,
  topics: Topic[],
  { depth, rerank, onWarning, ...ranking }: RunOptions = {},
): AsyncGenerator<[topic: string, scores: Map<string, number>]> {
  if (depth !== undefined && !(Number.isInteger(depth) && depth > 0)) {
    throw new TermwiseError('usage', `depth must be a positive integer, such as 1000, but is ${depth}.`);
  }
  const options: SearchOptions = { ...ranking, syntax: false, snippets: false };
  const getCandidates = (topic: Topic): Map<string, number> | undefined =>
    rerank?.topics.get(topic.id) ?? rerank?.topics.get(encodeTrecId(topic.id));
  if (rerank && !topics.some(getCandidates)) {
    const runTopicIds = formatIdSample([...rerank.topics.keys()]);
    throw new TermwiseError(
      'input',
      `The run to rerank has none of the topics: its ids are ${runTopicIds}. Use the same topic ids.`,
    );
  }

  const emptyTopicIds: string[] = [];
  const missingIds = new Set<string>();
  for (const topic of topics) {
    const searchTopic = async (overrides: SearchOptions): Promise<ScoredId[]> =>
      topic.text ? (await index.search(topic.text, { ...options, ...overrides })).hits : [];
    const hits = rerank
      ? await rerankCandidates(
          await resolveCandidateIds(index, getCandidates(topic) ?? new Map(), missingIds),
          searchTopic,
        )
      : await searchTopic({ limit: depth ?? 1000 });
    if (hits.length > 0) yield [topic.id, toRunScores(hits.slice(0, depth))];
    else emptyTopicIds.push(topic.id);
  }
  if (emptyTopicIds.length > 0) {
    onWarning?.(
      `These topics have no ${rerank ? 'candidates' : 'hits'}, and are not in the run: ${formatIdSample(emptyTopicIds)}.`,
    );
  }
  if (missingIds.size > 0)
    onWarning?.(`These candidates are not in the index, and are ranked last: ${formatIdSample([...missingIds])}.`);
}

interface ScoredId {
  id: string;
  score: number;
}

/** Returns the candidates in rank order, decoded to index ids. Adds those that are not in the index to `missingIds`. */
async function resolveCandidateIds(
  index: SearchIndex,
  scores: Map<string, number>,
  missingIds: Set<string>,
): Promise<string[]> {
  const decodings = [...scores].sort(([, a], [, b]) => b - a).map(([id]) => decodeTrecId(id));
  const allIds = decodings.flat();
  const sources = await index.sourcesOf(allIds);
  const indexedIds = new Set(allIds.filter((_, i) => sources[i] !== null));
  return decodings.map((ids) => {
    const id = ids.find((decodedId) => indexedIds.has(decodedId));
    if (id === undefined) missingIds.add(ids[0]);
    return id ?? ids[0];
  });
}

async function rerankCandidates(
  within: string[],
  searchTopic: (options: SearchOptions) => Promise<ScoredId[]>,
): Promise<ScoredId[]> {
  if (within.length === 0) return [];
  const hits = await searchTopic({ within, limit: within.length });
  const matchedIds = new Set(hits.map(({ id }) => id));
  return hits.concat(within.filter((id) => !matchedIds.has(id)).map((id, i) => ({ id, score: -1 - i })));
}
