/** Generates documents from a seed, and defines read operations whose results show whether two indexes are equivalent. */
import { createHash } from 'node:crypto';
import type { Document, SearchIndex, SearchOptions } from 'termwise';

const NOUNS = 'wing wings rotor blade blades layer flow engine nozzle plate shock wave pressure drag lift'.split(' ');
const MODIFIERS = 'laminar turbulent boundary supersonic water-cooled thin NASA heat'.split(' ');
const VERBS = 'stalls delays separates increases cools measured'.split(' ');

/** A linear congruential generator of integers and documents. The same seed produces the same sequence. */
export class SeededRandom {
  private state: number;

  constructor(seed: string | number) {
    this.state = createHash('sha256').update(String(seed)).digest().readUInt32LE();
  }

  /** Returns an integer from 0 (inclusive) to `bound` (exclusive). */
  nextInt(bound: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * bound);
  }

  pickElement<T>(choices: readonly T[]): T {
    return choices[this.nextInt(choices.length)];
  }

  generateDocument(id: string, sentenceCount = 1 + this.nextInt(12)): Document {
    const generatePhrase = (): string => `${this.pickElement(MODIFIERS)} ${this.pickElement(NOUNS)}`;
    const generateRareTerm = (): string => `model ${this.nextInt(1 + this.nextInt(50_000)).toString(36)}`;
    const generateSentence = (): string =>
      `The ${generatePhrase()} of the ${generateRareTerm()} ${this.pickElement(VERBS)} a ${generatePhrase()}.`;
    const text = Array.from({ length: sentenceCount }, generateSentence).join(' ');
    return {
      id,
      title: generatePhrase(),
      text,
      year: 1950 + this.nextInt(40),
      tags: [this.pickElement(NOUNS), this.pickElement(NOUNS)],
    };
  }

  /** Returns a document with several sections. */
  generateLongDocument(id: string): Document {
    const document = { id, text: '', $headings: [] as [number, number][] };
    for (let section = 2 + this.nextInt(4); section > 0; section--) {
      const { title = '', text } = this.generateDocument(id, 25);
      document.$headings.push([document.text.length, document.text.length + title.length]);
      document.text += `${title}\n\n${text}\n\n`;
    }
    return document;
  }

  generateDocuments(count: number, idPrefix = 'd'): Document[] {
    return Array.from({ length: count }, (_, i) => this.generateDocument(`${idPrefix}${i}`));
  }
}

const SEARCHES: [string, SearchOptions][] = [
  ['how does the boundary layer of a wing separate?', { explain: true }],
  ['turbulent flow', { ranking: 'thesis', total: true }],
  ['supersonic nozzle pressure', { ranking: 'bm25', limit: 10_000, snippets: false }],
  ['shock waves', { feedback: true }],
  ['"laminar flow" OR "rotor stalls"~5', { total: true }],
  ['title:wing -drag model 1*', { total: true }],
  ['rotar~ blaed', {}],
  ['thin plate', { sections: true, limit: 50 }],
  ['engine', { filters: { year: { gte: 1970 } }, facets: ['tags', '$terms'], sort: '-year' }],
];

export async function exportDocuments(index: SearchIndex): Promise<Map<string, Document>> {
  const documents = new Map<string, Document>();
  for await (const document of index.export()) documents.set(document.id, document);
  return documents;
}

/** Together, these operations read every kind of stored structure. */
export const READ_OPERATIONS: ((index: SearchIndex) => Promise<unknown>)[] = [
  ...SEARCHES.map(
    ([query, options]) =>
      (index: SearchIndex) =>
        index.search(query, options),
  ),
  (index) => index.suggest('bound'),
  (index) => index.stats().then(({ documents, words, fields }) => ({ documents, words, fields })),
  async (index) => [...(await exportDocuments(index)).values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
];

/** Runs `READ_OPERATIONS`. A `usage` error, such as a filter on an unknown field, yields its message as the result. */
export async function collectReadResults(index: SearchIndex): Promise<unknown[]> {
  const results: unknown[] = [];
  for (const operation of READ_OPERATIONS) {
    results.push(
      await operation(index).catch((error) => (error.code === 'usage' ? error.message : Promise.reject(error))),
    );
  }
  return results;
}
