import type { Document, Span } from '@termwise/common';
import { type Analyzer, Feature } from '@termwise/ingest';
import { findBestSections, rankSections } from './best-sections.ts';
import type { Matcher } from './highlight/matches.ts';
import { Highlighter, type ScoredSnippet } from './highlight/snippet.ts';
import type { Hit, SearchOptions } from './options.ts';
import type { WeightedClause } from './planner/clauses.ts';
import type { RankingModel } from './scoring/ranking-model.ts';
import { getScoring } from './scoring/scoring.ts';
import type { SearchContext } from './search-context.ts';
import type { Scoring, Searcher } from './searcher.ts';

/** The number of sections that are examined for running text, when the best one is a table of contents. */
const MAX_ALTERNATIVE_SECTIONS = 6;
const MAX_TEXT_HIGHLIGHTS = 10_000;

/** The state of a search after retrieval. */
export interface ExecutedQuery {
  context: SearchContext;
  model: RankingModel;
  options: SearchOptions;
  scoring: Scoring;
  clauses: WeightedClause[];
}

/** Sets the section of each hit and, unless `snippets` is false, its title, snippet, source and stored fields. */
export async function populateHits(
  hits: Hit[],
  sectionIndexes: number[] | undefined,
  query: ExecutedQuery,
): Promise<void> {
  const { context, options, scoring, clauses } = query;
  const ids = hits.map(({ id }) => id);
  const sections = await context.searcher.getSections(
    ids,
    scoring.unit === 'section' ? sectionIndexes : await selectDisplayedSections(ids, query),
  );
  const queryFields = clauses.flatMap(({ term }) => term.field ?? []);
  const searchedFields = [...new Set([...scoring.fields.map(([name]) => name), ...queryFields])];
  const highlighter = new Highlighter(
    context.analyzer,
    createMatcher(clauses, context.analyzer),
    searchedFields,
    options.snippetLength,
  );
  for (const [i, hit] of hits.entries()) {
    const stored = sections[i];
    if (!stored) continue;
    hit.section = options.sections ? { ...stored.section, text: stored.text } : stored.section;
    if (options.textHighlights) hit.textHighlights = await findTextHighlights(hit.id, highlighter, context.searcher);
    if (options.snippets === false) continue;
    const { document } = stored;
    if (document.title) {
      hit.title = document.title;
      hit.titleHighlights = highlighter.findHighlights(document.title);
    }
    const scored = highlighter.createSnippet(stored);
    Object.assign(hit, scored.snippet);
    if (scored.cluster?.isInList && stored.sectionCount > 1 && !options.sections) {
      Object.assign(hit, await findRunningText(hit.id, scored, highlighter, query));
    }
    if (document.$source) hit.source = document.$source;
    hit.fields = getCustomFields(document);
  }
}

async function findTextHighlights(id: string, highlighter: Highlighter, searcher: Searcher): Promise<Span[]> {
  const [document] = await searcher.get([id]);
  return highlighter.findHighlights(document?.text ?? '').slice(0, MAX_TEXT_HIGHLIGHTS);
}

function getSectionScoring({ context, model, options }: ExecutedQuery): Scoring {
  return getScoring(context, model, { ...options, sections: true });
}

/** A ranking of whole documents names no sections, so they are ranked separately. */
async function selectDisplayedSections(ids: string[], query: ExecutedQuery): Promise<number[] | undefined> {
  const { searcher } = query.context;
  if (searcher.sectionCount === searcher.documentCount) return undefined;
  const sectionIndexes = await findBestSections(ids, query.clauses, getSectionScoring(query), searcher);
  return sectionIndexes.map((sectionIndex) => sectionIndex ?? 0);
}

/** Returns the best section whose running text matches better than the list of `listSnippet`, if there is one. */
async function findRunningText(
  id: string,
  listSnippet: ScoredSnippet,
  highlighter: Highlighter,
  query: ExecutedQuery,
): Promise<Partial<Hit> | undefined> {
  const { searcher } = query.context;
  const indexes = await rankSections(id, MAX_ALTERNATIVE_SECTIONS, query.clauses, getSectionScoring(query), searcher);
  for (const stored of await searcher.getSections(new Array(indexes.length).fill(id), indexes)) {
    if (!stored) continue;
    const { snippet, cluster } = highlighter.createSnippet(stored);
    const isBetter = cluster && !cluster.isInList && cluster.score > (listSnippet.cluster?.score ?? 0);
    if (isBetter) return { ...snippet, section: stored.section };
  }
  return undefined;
}

export function getCustomFields({ id, title, text, ...fields }: Document): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !name.startsWith('$')));
}

function createMatcher(clauses: WeightedClause[], { vocabulary }: Analyzer): Matcher {
  const matcher: Matcher = { stems: new Map(), forms: new Map(), prefixes: new Map(), phrases: [] };
  for (const { term, weight } of clauses) {
    const words = term.text.split(' ');
    if (term.kind === 'phrase') matcher.phrases.push(words);
    else if (term.kind === 'prefix') matcher.prefixes.set(term.text, weight);
    else if (term.kind === 'forms') for (const form of words) matcher.forms.set(form, weight);
    else if (term.kind === 'sequence') {
      // Its words are marked wherever they occur, so "University of Vienna" must not mark every "of".
      for (const stem of words)
        if (!(vocabulary.getFormFeatures(stem) & Feature.FunctionWord)) matcher.stems.set(stem, weight);
    } else if (term.kind !== 'multiword') for (const stem of words) matcher.stems.set(stem, weight);
  }
  return matcher;
}

/** Sets the per-term `explanation` of each hit. */
export async function addExplanations(
  hits: Hit[],
  sectionIndexes: number[] | undefined,
  clauses: WeightedClause[],
  scoring: Scoring,
  searcher: Searcher,
): Promise<void> {
  const ids = hits.map(({ id }) => id);
  const clauseScores = await searcher.explain(clauses, scoring, ids, sectionIndexes);
  for (const [i, hit] of hits.entries()) {
    hit.explanation = clauseScores[i].map(({ clause, frequency, stw, length, score }) => {
      const { label, queryWeight, idf } = clauses[clause];
      return { term: label, queryWeight, frequency, stw, idf, length, score };
    });
  }
}
