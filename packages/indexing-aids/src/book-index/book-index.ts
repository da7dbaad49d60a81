import { type Document, TermwiseError } from '@termwise/common';
import type { Analyzer } from '@termwise/ingest';
import { foldText, normalizeTerm, parseCorrections } from '@termwise/ingest';
import { type BookCorrections, findDroppedSubjects, resolveCorrections } from './book-corrections.ts';
import { prepareChapters } from './chapters.ts';
import { completeSurnames } from './cited-authors.ts';
import { buildCrossReferences } from './cross-references.ts';
import type { BookEntry, BookIndex } from './entries.ts';
import { splitExcerpts } from './excerpts.ts';
import { buildLocators } from './locators.ts';
import { parsePersonalName } from './names.ts';
import { mergePeople } from './people.ts';
import { findRelatedSubjects } from './related-subjects.ts';
import { rankSubjects } from './selection.ts';
import { groupSubentries } from './subentries.ts';
import { collectSubjects, getFrequency, type Subject } from './subjects.ts';
import { buildUnits, type Unit } from './units.ts';
import { mergeVariants } from './variants.ts';

export interface BookIndexOptions {
  /** The maximum number of subjects. By default one per 1,500 characters, and at least 20. */
  limit?: number;
  /** The contents of a corrections file: terms to keep, drop, merge or cross-reference. */
  corrections?: string;
  /** The contents of a controlled vocabulary, in SKOS or CSV. Only its concepts are entries. */
  vocabulary?: string;
}

const CHARACTERS_PER_ENTRY = 1_500;

/**
 * Builds a back-of-the-book index of a long text or of its chapters.
 * @throws TermwiseError with code `input` if the book has no text or no index terms.
 */
export async function buildBookIndex(
  analyzer: Analyzer,
  documents: readonly Document[],
  { limit, corrections, vocabulary }: BookIndexOptions = {},
): Promise<BookIndex> {
  const allChapters = prepareChapters(documents);
  const chapters = allChapters.filter(({ text }) => /\S/.test(text));
  if (!chapters.length) {
    throw new TermwiseError('input', 'The book has no text to index. Specify a long text or a directory of chapters.');
  }
  const bookCorrections = resolveCorrections(chapters, parseCorrections(corrections));
  const { unit, units } = buildUnits(chapters);
  // Drops are applied after variants are merged and the limit is applied, so a drop promotes no other subject.
  const subjects = await collectSubjects(
    analyzer,
    splitExcerpts(chapters, analyzer),
    units,
    { ...bookCorrections, drop: [] },
    vocabulary,
  );
  mergePeople(subjects, analyzer.termModel, units.length);
  mergeVariants(subjects);
  completeSurnames(subjects, allChapters.map(({ bibliography }) => bibliography).join('\n'), analyzer.termModel);

  const ranked = await rankSubjects(subjects, analyzer);
  if (!ranked.length) {
    const cause =
      vocabulary === undefined ? 'its text has no nouns or names' : 'no label of the vocabulary occurs in it';
    throw new TermwiseError('input', `The book has no index terms: ${cause}. Check the files.`);
  }
  const { dropped, unmatched: unmatchedDrops } = findDroppedSubjects(subjects.values(), bookCorrections.drop);
  const isRetained = (subject: Subject): boolean => !dropped.has(subject);
  const length = chapters.reduce((sum, { text }) => sum + text.replace(/ {10,}/g, '').length, 0);
  const entryLimit = limit ?? Math.max(20, Math.round(length / CHARACTERS_PER_ENTRY));
  const referencedForms = new Set(
    [...bookCorrections.see.map(([, to]) => to), ...bookCorrections.seeAlso.flat()].map(normalizeTerm),
  );
  const selected = ranked.filter(
    ({ isPinned, term }, rank) => isPinned || rank < entryLimit || referencedForms.has(normalizeTerm(term)),
  );
  const entries = buildEntries(
    selected.filter(isRetained),
    ranked.slice(entryLimit, 2 * entryLimit).filter(isRetained),
    subjects,
    units,
    bookCorrections,
  );
  const { references, unmatched } = buildCrossReferences(entries, bookCorrections);

  const sections = units.map(({ label, title, chapter }) => ({ label, title, source: chapters[chapter].id }));
  return {
    unit,
    entries: sortEntries([...entries.values(), ...references]),
    sections: unit === 'section' ? sections : [],
    unmatched: [...unmatched, ...unmatchedDrops].map(
      (term) => bookCorrections.invertedHeadings.get(normalizeTerm(term)) ?? term,
    ),
  };
}

/** Subjects below the entry limit can still be subentries if they occur more than twice. */
function buildEntries(
  selected: Subject[],
  subentryCandidates: Subject[],
  subjects: ReadonlyMap<string, Subject>,
  units: readonly Unit[],
  { invertedHeadings }: BookCorrections,
): Map<Subject, BookEntry> {
  const subentriesByHeading = groupSubentries(selected, [
    ...new Set([...selected, ...subentryCandidates.filter((subject) => getFrequency(subject) > 2)]),
  ]);
  const entries = new Map<Subject, BookEntry>();
  for (const subject of selected) {
    const subentries = (subentriesByHeading.get(subject) ?? []).map((narrower) => ({
      term: narrower.term,
      locators: buildLocators(narrower.subject, units),
    }));
    const locators = buildLocators(subject, units);
    entries.set(subject, {
      term:
        (subject.hasCorrectedSpelling && invertedHeadings.get(normalizeTerm(subject.term))) || formatHeading(subject),
      ...(subject.concept?.uri && { uri: subject.concept.uri }),
      locators,
      subentries: sortEntries(subentries),
      see: [],
      seeAlso: [],
    });
  }
  for (const [subject, related] of findRelatedSubjects(selected, subjects, subentriesByHeading)) {
    const targets = sortEntries(related.flatMap((target) => entries.get(target) ?? []));
    entries.get(subject)?.seeAlso.push(...targets.map(({ term }) => term));
  }
  return entries;
}

function formatHeading({ term, isPerson, acronym, heading, concept }: Subject): string {
  if (isPerson && !concept) return heading ?? parsePersonalName(term)?.inverted ?? term;
  return acronym ? `${term} (${acronym})` : term;
}

/** Returns a word-by-word sort key that ignores case, accents, punctuation and a leading "the" or "of". */
export function getSortKey(term: string): string {
  return foldText(term)
    .replace(/^(?:of )?(?:the )?|['.]/g, '')
    .replace(/[^\p{L}\p{M}\p{N},]+/gu, ' ')
    .replaceAll(',', ' ')
    .trim();
}

function sortEntries<T extends { term: string }>(entries: T[]): T[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return entries
    .map((entry) => ({ entry, key: getSortKey(entry.term) }))
    .sort((a, b) => compare(a.key, b.key) || compare(a.entry.term, b.entry.term))
    .map(({ entry }) => entry);
}
