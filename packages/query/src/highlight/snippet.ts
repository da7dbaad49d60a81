import { flattenFields, getPageNumber, type Span } from '@termwise/common';
import type { Analyzer } from '@termwise/ingest';
import type { Snippet } from '../options.ts';
import type { StoredSection } from '../searcher.ts';
import { type Cluster, findBestCluster } from './best-cluster.ts';
import { findListSpans } from './list-spans.ts';
import { type Matcher, MatchFinder, mergeSpans } from './matches.ts';
import { selectPassage } from './passage.ts';

export const DEFAULT_SNIPPET_LENGTH = 250;

/** A snippet, with the cluster of matches that it was selected for. */
export interface ScoredSnippet {
  snippet: Snippet;
  cluster?: Cluster;
}

/** Creates the snippets and highlights of one query. */
export class Highlighter {
  private readonly matchFinder: MatchFinder;
  private readonly fields: string[];
  private readonly maxLength: number;

  /**
   * @param fields The searched fields.
   * @param maxLength Of a snippet, in characters.
   */
  constructor(analyzer: Analyzer, matcher: Matcher, fields: string[], maxLength = DEFAULT_SNIPPET_LENGTH) {
    this.matchFinder = new MatchFinder(analyzer, matcher);
    this.fields = fields;
    this.maxLength = maxLength;
  }

  /**
   * Returns the best passage of the section, else of another searched field, else the start of the section. The title
   * is displayed separately, so it is used only if the document has no text.
   */
  createSnippet({ document, section, text: sectionText, sectionCount }: StoredSection): ScoredSnippet {
    const field = sectionCount > 1 || !document.title || /\S/.test(sectionText) ? 'text' : 'title';
    const text = field === 'text' ? sectionText : (document.title as string);
    const scored =
      (this.fields.includes(field) ? this.findBestPassage(field, text) : undefined) ??
      (section.start === 0 ? this.findPassageInOtherFields(document) : undefined) ??
      this.createLeadingSnippet(field, text);
    const { passage, highlights } = scored.snippet;
    if (passage.field !== 'text') return scored;
    passage.start += section.start;
    passage.end += section.start;
    if (document.$pages) scored.snippet.page = getPageNumber(document, passage.start + (highlights[0]?.[0] ?? 0));
    return scored;
  }

  /** Returns the sorted, non-overlapping spans of the matches in `text`. */
  findHighlights(text: string): Span[] {
    return mergeSpans(this.matchFinder.findMatches(text));
  }

  private findPassageInOtherFields(document: StoredSection['document']): ScoredSnippet | undefined {
    if (this.fields.every((field) => field === 'text' || field === 'title')) return undefined;
    for (const [field, values] of flattenFields(document)) {
      if (field === 'text' || field === 'title' || !this.fields.includes(field)) continue;
      const scored = this.findBestPassage(field, values.join(', '));
      if (scored) return scored;
    }
    return undefined;
  }

  private findBestPassage(field: string, text: string): ScoredSnippet | undefined {
    const matches = this.matchFinder.findMatches(text);
    const cluster = matches.length > 0 && findBestCluster(matches, this.maxLength, findListSpans(text));
    if (!cluster) return undefined;
    const [start, end] = selectPassage(text, cluster.span, this.maxLength);
    const highlights = mergeSpans(matches.filter((match) => match.end > start && match.start < end)).map(
      ([from, to]): Span => [Math.max(from, start) - start, Math.min(to, end) - start],
    );
    return { snippet: { snippet: text.slice(start, end), highlights, passage: { field, start, end } }, cluster };
  }

  private createLeadingSnippet(field: string, text: string): ScoredSnippet {
    const offset = Math.max(0, text.search(/\S/));
    const [start, end] = selectPassage(text, [offset, offset], this.maxLength);
    return { snippet: { snippet: text.slice(start, end), highlights: [], passage: { field, start, end } } };
  }
}
