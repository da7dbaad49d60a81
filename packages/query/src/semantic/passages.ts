import type { Document, Section } from '@termwise/common';
import { splitSections } from '@termwise/ingest';
import type { Passage } from './types.ts';

/** Approximates the tokens of a WordPiece model: letter runs, digit groups, and each ideograph or symbol. */
const TOKEN_PATTERN = /[A-Za-z]{1,9}|[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]{1,3}|\d{1,3}|\S/gu;
/** Reserves a margin for the context and for estimation error within the usual model limit of 512 tokens. */
const MAX_PASSAGE_TOKENS = 400;
/** A passage ends at a sentence boundary if there is one within this many tokens of its intended end. */
const BOUNDARY_TOLERANCE = 40;
const MAX_CONTEXT_LENGTH = 300;
const HASH_DIGITS = 32;
const SENTENCE_END_PATTERN = /(?:[.!?]\s+|[。！？\n]\s*)$/;

/** Returns the offset of the sentence, or else the word, that starts nearest before token `index`. */
function findBoundary(text: string, tokenOffsets: number[], index: number): number {
  const offsets = tokenOffsets.slice(index - BOUNDARY_TOLERANCE, index + 1);
  const sentenceStart = offsets.findLast((offset) => SENTENCE_END_PATTERN.test(text.slice(offset - 8, offset)));
  return sentenceStart ?? offsets.findLast((offset) => /\s/.test(text[offset - 1])) ?? tokenOffsets[index];
}

/** Splits `text` into parts of similar length, each short enough for a model to read all of it. */
function splitText(text: string): string[] {
  if (text.length <= MAX_PASSAGE_TOKENS) return [text];
  const tokenOffsets = Array.from(text.matchAll(TOKEN_PATTERN), (match) => match.index);
  const partCount = Math.max(1, Math.ceil(tokenOffsets.length / MAX_PASSAGE_TOKENS));
  const starts = Array.from({ length: partCount }, (_, i) =>
    i === 0 ? 0 : findBoundary(text, tokenOffsets, Math.round((i * tokenOffsets.length) / partCount)),
  );
  return starts.map((start, i) => text.slice(start, starts[i + 1]));
}

const collapseWhitespace = (text: string): string => text.replace(/\s+/g, ' ').trim();

/**
 * Returns the texts to embed for a section: one, or several if the section is long. Each starts with the title and
 * the headings that it does not already start with. A section without any text has none.
 * @param sectionText The text of the section alone.
 */
export function getPassageTexts(title: Document['title'], { headings }: Section, sectionText: string): string[] {
  const labels = [...new Set([title ?? '', ...headings].map(collapseWhitespace))];
  return splitText(sectionText)
    .map(collapseWhitespace)
    .map((body) => {
      const context = labels.filter((label) => !body.startsWith(label)).join(' > ');
      return `${context.slice(0, MAX_CONTEXT_LENGTH)}${context && body ? '. ' : ''}${body}`;
    })
    .filter(Boolean);
}

/** Returns the passages of all sections, in order. */
export function listPassages(document: Document): Passage[] {
  // Loaded lazily, because node:crypto is slow to initialize.
  const { hash } = process.getBuiltinModule('node:crypto');
  return splitSections(document).flatMap(({ section }, sectionIndex) =>
    getPassageTexts(document.title, section, document.text.slice(section.start, section.end)).map((text) => ({
      sectionIndex,
      text,
      hash: hash('sha256', text).slice(0, HASH_DIGITS),
    })),
  );
}
