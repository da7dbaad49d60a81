import type { Span } from '@termwise/common';
import type { Analyzer, Occurrences } from '@termwise/ingest';
import { CandidateFinder, type MatchStart } from './candidate-spans.ts';

/** The terms to highlight, with weights that include IDF. */
export interface Matcher {
  stems: Map<string, number>;
  /** Exact forms. */
  forms: Map<string, number>;
  /** Prefixes of forms. */
  prefixes: Map<string, number>;
  /** Each phrase is a list of forms, one per position. */
  phrases: string[][];
}

export interface Match {
  /** The matcher's stem, form, prefix or phrase that matched. */
  term: string | string[];
  weight: number;
  start: number;
  end: number;
}

/** A phrase match outweighs any combination of single words. */
const PHRASE_WEIGHT = 1000;
/** The characters that are tokenized at a time, which bounds the analyzer's buffers. */
const MAX_EXCERPT_LENGTH = 16_000;
/** No compound spans a paragraph break. */
const SPAN_SEPARATOR = '\n\n';

/** Finds one query's matches in texts. */
export class MatchFinder {
  private readonly analyzer: Analyzer;
  private readonly matcher: Matcher;
  private readonly candidateFinder: CandidateFinder;

  constructor(analyzer: Analyzer, matcher: Matcher) {
    this.analyzer = analyzer;
    this.matcher = matcher;
    this.candidateFinder = new CandidateFinder(listMatchStarts(analyzer, matcher));
  }

  /** Returns matches by ascending start offset. They may overlap. */
  findMatches(text: string): Match[] {
    const matches: Match[] = [];
    let excerpt = '';
    let spans: Span[] = [];
    for (const [start, end] of this.candidateFinder.findSpans(text)) {
      for (let from = start, to = start; from < end; from = to) {
        to = end - from <= MAX_EXCERPT_LENGTH ? end : findWhitespace(text, from + MAX_EXCERPT_LENGTH, end);
        excerpt += text.slice(from, to) + SPAN_SEPARATOR;
        spans.push([from, to]);
        if (excerpt.length < MAX_EXCERPT_LENGTH) continue;
        this.matchExcerpt(excerpt, spans, matches);
        excerpt = '';
        spans = [];
      }
    }
    if (excerpt) this.matchExcerpt(excerpt, spans, matches);
    return matches;
  }

  /** @param spans The spans of the text that `excerpt` consists of. */
  private matchExcerpt(excerpt: string, spans: Span[], matches: Match[]): void {
    const { analyzer, matcher } = this;
    const scan = analyzer.scan(excerpt);
    const { occurrences } = scan;
    const { forms, stems, stemIdByForm } = analyzer.vocabulary;
    let spanIndex = 0;
    let shift = spans[0][0];
    const addMatch = (term: Match['term'], weight: number, first: number, last: number): void => {
      const [start, firstEnd] = analyzer.getSpan(scan, first);
      const end = last === first ? firstEnd : analyzer.getSpan(scan, last)[1];
      for (; start + shift >= spans[spanIndex][1]; spanIndex++) {
        shift += spans[spanIndex + 1][0] - spans[spanIndex][1] - SPAN_SEPARATOR.length;
      }
      if (end + shift <= spans[spanIndex][1]) matches.push({ term, weight, start: start + shift, end: end + shift });
    };

    for (let i = 0; i < occurrences.count; i++) {
      const form = forms[occurrences.form[i]];
      const stem = stems[stemIdByForm[occurrences.form[i]]];
      const stemWeight = matcher.stems.get(stem);
      const formWeight = matcher.forms.size > 0 ? matcher.forms.get(form) : undefined;
      if (stemWeight !== undefined) addMatch(stem, stemWeight, i, i);
      if (formWeight !== undefined) addMatch(form, formWeight, i, i);
      if (matcher.prefixes.size > 0) {
        for (const [prefix, weight] of matcher.prefixes) if (form.startsWith(prefix)) addMatch(prefix, weight, i, i);
      }
      for (const phrase of matcher.phrases) {
        const last = phrase[0] === form ? findPhraseEnd(occurrences, forms, phrase, i) : -1;
        if (last >= 0) addMatch(phrase, PHRASE_WEIGHT, i, last);
      }
    }
  }
}

function listMatchStarts({ vocabulary: { morphology } }: Analyzer, matcher: Matcher): MatchStart[] {
  const literals = [...matcher.forms.keys(), ...matcher.prefixes.keys()];
  const starts = literals.map((prefix) => ({ prefix, minLength: prefix.length }));
  // Each word of a phrase may have a possessive ending, which is not part of its form.
  for (const forms of matcher.phrases) starts.push({ prefix: forms[0], minLength: forms.join('s').length });
  for (const stem of matcher.stems.keys()) {
    for (const prefix of morphology.listFormPrefixes?.(stem) ?? ['']) starts.push({ prefix, minLength: stem.length });
  }
  return starts;
}

/** Returns the offset of the first whitespace shortly after `offset`, else `offset`; at most `end`. */
function findWhitespace(text: string, offset: number, end: number): number {
  return offset + Math.max(0, text.slice(offset, Math.min(end, offset + 300)).search(/\s/));
}

/** Returns the index of the last occurrence of the phrase that starts at `first`, or -1 if it does not match. */
function findPhraseEnd(occurrences: Occurrences, forms: string[], phrase: string[], first: number): number {
  const { count, form, position, width } = occurrences;
  let last = first;
  for (let i = first + 1, word = 1; word < phrase.length; i++) {
    const expectedPosition = position[last] + width[last];
    if (i === count || position[i] > expectedPosition) return -1;
    if (position[i] < expectedPosition || forms[form[i]] !== phrase[word]) continue;
    last = i;
    word++;
  }
  return last;
}

/** Merges adjacent and overlapping matches. */
export function mergeSpans(matches: Match[]): Span[] {
  const spans: Span[] = [];
  for (const { start, end } of matches) {
    const previous = spans.at(-1);
    if (previous && start <= previous[1]) previous[1] = Math.max(previous[1], end);
    else spans.push([start, end]);
  }
  return spans;
}
