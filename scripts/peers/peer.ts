/** The interface of a system in the ranking table and the speed benchmark. Each system runs in its own process. */
import type { Run, SearchOptions, Topic } from 'termwise';

export type Passage = {
  id: string;
  title: string;
  text: string;
};

/** One collection in a temporary directory, in each format that a system reads. */
export interface Corpus {
  /** JSON Lines of passages. */
  jsonl: string;
  /** `id TAB title and text`, for Lucene, which has no JSON parser. */
  tsv: string;
  documents: number;
}

/** A system repeats `warmUpQueries` for `warmUpSeconds`, and is then timed on one pass over `queries`. */
export interface Trial {
  warmUpQueries: string[];
  warmUpSeconds: number;
  queries: string[];
  depth: number;
  snippets: boolean;
  /** Only for Termwise. */
  options?: SearchOptions;
  /** Only for Termwise: commits one of `passages` after every `interval` queries. */
  commits?: { interval: number; passages: Passage[] };
}

export interface ResourceUsage {
  seconds: number;
  cpuSeconds: number;
  peakBytes: number;
}

export interface TrialResult {
  queriesPerSecond: number;
  /** The time spent in commits, which `queriesPerSecond` excludes, divided by the number of queries. */
  commitSecondsPerQuery?: number;
}

export interface Timings {
  trials: TrialResult[];
  peakBytes: number;
}

export interface Peer {
  name: string;
  /** Indexes the corpus, and returns each topic's top 1,000. */
  rankTopics?(corpus: Corpus, topics: Topic[]): Promise<Run>;
  /** Writes the index that `runTrials` opens. A system whose index is in memory builds it in `runTrials`. */
  buildIndex?(corpus: Corpus, threads: number): Promise<ResourceUsage & { bytes: number }>;
  /** Runs the trials in order, in one new process. */
  runTrials(corpus: Corpus, trials: Trial[]): Promise<Timings>;
}

/** Every peer searches the title and the text as one field. */
export function joinTitleAndText({ title, text }: Passage): string {
  return title ? `${title} ${text}` : text;
}
