import type { IndexReader, LiveSegment, TermEntry } from '@termwise/index';
import { isSectionField, WHOLE_TITLE_FIELD } from '@termwise/ingest';
import type { Fields } from '@termwise/query';
import { findFuzzyMatches } from '@termwise/query';

/** Returns the fields of live documents. A field that only deleted documents have must not affect query parsing. */
export function getLiveFields({ segments }: IndexReader): Fields {
  const listNames = (kind: 'fields' | 'columns', isLive: (live: LiveSegment, name: string) => boolean): string[] => {
    const names = new Set(segments.flatMap(({ segment, entry }) => (entry.deleted ? [] : segment.summary[kind])));
    for (const live of segments) {
      for (const name of live.segment.summary[kind]) if (!names.has(name) && isLive(live, name)) names.add(name);
    }
    return [...names].sort();
  };
  let filterable: string[] | undefined;
  return {
    indexed: listNames('fields', hasWords).filter((name) => !isSectionField(name) && name !== WHOLE_TITLE_FIELD),
    // Lazy, because it may load columns, which a plain search does not need.
    get filterable() {
      filterable ??= listNames('columns', hasValues);
      return filterable;
    },
  };
}

function hasWords({ segment, deleted }: LiveSegment, name: string): boolean {
  let hasLiveDocument = false;
  const { docs } = segment.sectionMap;
  segment.forEachLength(segment.summary.fields.indexOf(name), (section) => {
    hasLiveDocument ||= !deleted.has(docs[section]);
  });
  return hasLiveDocument;
}

function hasValues({ segment, deleted }: LiveSegment, name: string): boolean {
  const starts = segment.readColumn(name)?.starts ?? [];
  return starts.some((start, doc) => starts[doc + 1] > start && !deleted.has(doc));
}

/** Returns the forms within edit distance `distance` of `form` that occur in a live document. */
export function findSimilarLiveForms(
  { segments }: IndexReader,
  form: string,
  distance: number,
): ReturnType<typeof findFuzzyMatches> {
  const matches = segments.flatMap((live) =>
    findFuzzyMatches(form, distance, live.segment.spellings.findCandidates(form, distance)).filter((match) =>
      hasForm(live, match.form),
    ),
  );
  return [...new Map(matches.map((match) => [match.form, match])).values()];
}

function hasForm({ segment, deleted, entry }: LiveSegment, form: string): boolean {
  if (entry.deleted === 0) return true;
  const term = segment.terms.get(segment.findStem(form) as string) as TermEntry;
  for (const postings = term.openPostings(); postings.next(); ) {
    if (term.variants[postings.variant].form === form && !deleted.has(segment.sectionMap.docs[postings.section]))
      return true;
  }
  return false;
}
