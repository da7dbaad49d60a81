import { ensureCapacity, type Segment, type TermEntry } from '@termwise/index';
import type { Term } from '@termwise/query';

/** An address is a document and a position in one number, so that one pass matches a phrase in all documents. */
const POSITIONS_PER_DOCUMENT = 2 ** 32;

let addressBuffer = new Float64Array(256);

/** A word of the phrase in one field: its stem's entry, and which of the entry's variants are that word. */
interface PhraseWord {
  entry: TermEntry;
  isSelected: boolean[];
}

/** The occurrences of a word in the candidate documents. */
interface WordAddresses {
  /** The candidate documents that contain the word. */
  docs: number[];
  addresses: Float64Array;
  /** The sections that contain the word, each with the lowest address that the word has in it. */
  sections: number[];
  sectionStarts: number[];
}

/**
 * Calls `onMatch` for each occurrence of a phrase in a field with a boost, with the section of its first word.
 * Positions run through a document's text, so a phrase may cross a section boundary.
 */
export function findPhrase(
  segment: Segment,
  { kind, text, slop = 0 }: Term,
  boosts: number[],
  onMatch: (section: number, boost: number) => void,
): void {
  const words = text.split(' ');
  const distinctWords = [...new Set(words)];
  const entries: TermEntry[] = [];
  for (const word of distinctWords) {
    const stem = kind === 'phrase' ? segment.findStem(word) : word;
    const entry = stem === undefined ? undefined : segment.terms.get(stem);
    if (!entry) return;
    entries.push(entry);
  }
  for (const field of new Set(entries[0].variants.map((variant) => variant.field))) {
    const phraseWords = entries.map((entry, i) => ({
      entry,
      isSelected: entry.variants.map(
        (variant) => variant.field === field && (kind !== 'phrase' || variant.form === distinctWords[i]),
      ),
    }));
    if (boosts[field] === 0 || !phraseWords.every(({ isSelected }) => isSelected.includes(true))) continue;
    const occurrences = readOccurrences(segment, phraseWords);
    if (!occurrences) continue;
    const { sections, sectionStarts } = occurrences[0];
    const addresses = words.map((word) => occurrences[distinctWords.indexOf(word)].addresses);
    let sectionIndex = 0;
    matchAddresses(addresses, Math.min(slop, POSITIONS_PER_DOCUMENT / 4), (address) => {
      while (sectionStarts[sectionIndex + 1] <= address) sectionIndex++;
      onMatch(sections[sectionIndex], boosts[field]);
    });
  }
}

/** Reads the rarest word first, and each other one only where all earlier ones occur. Undefined if that is nowhere. */
function readOccurrences(segment: Segment, words: PhraseWord[]): WordAddresses[] | undefined {
  const occurrences: WordAddresses[] = [];
  let candidateDocs: number[] | undefined;
  for (const word of words.toSorted((a, b) => a.entry.postingCount - b.entry.postingCount)) {
    const wordOccurrences = readAddresses(segment, word, candidateDocs);
    candidateDocs = wordOccurrences.docs;
    if (candidateDocs.length === 0) return undefined;
    occurrences[words.indexOf(word)] = wordOccurrences;
  }
  return occurrences;
}

/** @param candidateDocs In ascending order. Undefined selects all documents. */
function readAddresses(segment: Segment, { entry, isSelected }: PhraseWord, candidateDocs?: number[]): WordAddresses {
  const { docs: docBySection, firstSections } = segment.sectionMap;
  const postings = entry.openSeekablePostings(candidateDocs?.length ?? entry.postingCount);
  const docs: number[] = [];
  const sections: number[] = [];
  const sectionStarts: number[] = [];
  let count = 0;
  let candidate = 0;
  let isSorted = true;
  for (let hasPosting = postings.next(); hasPosting; ) {
    const { section, frequency } = postings;
    const doc = docBySection[section];
    if (candidateDocs) {
      while (candidate < candidateDocs.length && candidateDocs[candidate] < doc) candidate++;
      if (candidate === candidateDocs.length) break;
      if (candidateDocs[candidate] > doc) {
        hasPosting = postings.advance(firstSections[candidateDocs[candidate]]);
        continue;
      }
    }
    if (isSelected[postings.variant]) {
      const positions = postings.openPositions();
      addressBuffer = ensureCapacity(addressBuffer, count + frequency);
      for (let i = 0, address = doc * POSITIONS_PER_DOCUMENT; i < frequency; i++) {
        address += positions.readVarint();
        addressBuffer[count++] = address;
      }
      if (docs.length === 0 || docs[docs.length - 1] !== doc) docs.push(doc);
      // A section's postings are ordered by their first occurrence.
      if (sections.length > 0 && sections[sections.length - 1] === section) isSorted = false;
      else {
        sections.push(section);
        sectionStarts.push(addressBuffer[count - frequency]);
      }
    }
    hasPosting = postings.next();
  }
  const addresses = addressBuffer.slice(0, count);
  return { docs, addresses: isSorted ? addresses : addresses.sort(), sections, sectionStarts };
}

/**
 * As in Lucene, words match when their positions, minus their offsets in the phrase, are within `slop` of each other:
 * an intervening word costs 1, and a transposition 2. Each step advances the word with the lowest start address.
 * @param onMatch Receives the address of the first word. These addresses do not decrease.
 */
function matchAddresses(addresses: Float64Array[], slop: number, onMatch: (address: number) => void): void {
  const cursors = new Int32Array(addresses.length);
  // A word that the phrase repeats must match a different occurrence each time.
  const nextRepeats = addresses.map((wordAddresses, word) => addresses.indexOf(wordAddresses, word + 1));
  for (const [word, repeat] of nextRepeats.entries()) if (repeat >= 0) cursors[repeat] = cursors[word] + 1;

  for (;;) {
    let minWord = 0;
    let minStart = Number.POSITIVE_INFINITY;
    let maxStart = Number.NEGATIVE_INFINITY;
    for (let word = 0; word < addresses.length; word++) {
      if (cursors[word] >= addresses[word].length) return;
      const start = addresses[word][cursors[word]] - word;
      if (start < minStart) {
        minStart = start;
        minWord = word;
      }
      if (start > maxStart) maxStart = start;
    }
    if (maxStart - minStart <= slop) onMatch(addresses[0][cursors[0]]);
    const wordAddresses = addresses[minWord];
    do cursors[minWord]++;
    while (cursors[minWord] < wordAddresses.length && wordAddresses[cursors[minWord]] - minWord < maxStart - slop);
    for (let word = minWord; nextRepeats[word] >= 0; word = nextRepeats[word]) {
      cursors[nextRepeats[word]] = Math.max(cursors[nextRepeats[word]], cursors[word] + 1);
    }
  }
}
