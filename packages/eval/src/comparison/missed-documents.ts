import { TermwiseError } from '@termwise/common';
import { encodeKeys, encodeTrecId, sortNumerically } from '../files/ids.ts';
import type { Judgments } from '../files/judgments.ts';
import { type Run, rankDocuments } from '../files/runs.ts';
import type { Topic } from '../files/topics.ts';

/** A relevant document that at least one run does not rank within the cutoff. */
export interface MissedDocument {
  id: string;
  grade: number;
  /** Its rank in each run, or null if the run does not contain it. */
  ranks: (number | null)[];
  /** Whether the index contains the document. Undefined without an index. */
  isIndexed?: boolean;
  title?: string;
  /** The topic's terms that do not occur in the document. */
  missingTerms?: string[];
}

export interface TopicAnalysis {
  id: string;
  text?: string;
  /** The query's terms in descending order of weight. Undefined without an index. */
  terms?: { term: string; weight: number }[];
  relevantCount: number;
  /** The worst-ranked document is first. */
  missed: MissedDocument[];
}

export interface FailureAnalysis {
  cutoff: number;
  /** The system whose query terms are listed, if the runs have different ones. */
  termSource?: string;
  topics: TopicAnalysis[];
}

export interface MissedDocumentOptions {
  /** Supplies each topic's text. */
  topics?: Topic[];
  /** A relevant document below this rank is missed. Default: 10. */
  cutoff?: number;
  /** The minimum grade of a relevant document. Default: 1. */
  relevanceLevel?: number;
}

/** Lists the missed documents of each judged topic. */
export function findMissedDocuments(
  judgments: Judgments,
  runs: Run[],
  { topics = [], cutoff = 10, relevanceLevel = 1 }: MissedDocumentOptions = {},
): FailureAnalysis {
  if (!(Number.isInteger(cutoff) && cutoff > 0)) {
    throw new TermwiseError('usage', `cutoff must be a positive integer, such as 10, but is ${cutoff}.`);
  }
  const textsById = new Map(topics.map(({ id, text }) => [encodeTrecId(id), text]));
  const [judgedTopics, runTopics] = [encodeKeys(judgments), runs.map((run) => encodeKeys(run.topics))];
  const analyzeTopic = (topic: string): TopicAnalysis => {
    const rankMaps = runTopics.map(
      (scores) => new Map(rankDocuments(scores.get(topic) ?? new Map()).map((id, i) => [id, i + 1])),
    );
    const relevant = [...(judgedTopics.get(topic) ?? [])].filter(([, grade]) => grade >= relevanceLevel);
    const missed = relevant
      .map(([id, grade]) => ({ id, grade, ranks: rankMaps.map((ranks) => ranks.get(encodeTrecId(id)) ?? null) }))
      .filter(({ ranks }) => ranks.some((rank) => rank === null || rank > cutoff))
      .sort((a, b) => getBestRank(b) - getBestRank(a) || b.grade - a.grade);
    return { id: topic, text: textsById.get(topic), relevantCount: relevant.length, missed };
  };
  return { cutoff, topics: sortNumerically([...judgedTopics.keys()]).map(analyzeTopic) };
}

function getBestRank({ ranks }: MissedDocument): number {
  return Math.min(...ranks.map((rank) => rank ?? Number.MAX_SAFE_INTEGER));
}
