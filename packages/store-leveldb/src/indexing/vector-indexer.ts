import type { Document } from '@termwise/common';
import { attachVectors, type BuiltSegment, type LiveSegment, type StoredVector } from '@termwise/index';
import { listPassages, type Passage, type PassageEmbedder } from '@termwise/query';

/** Adds vectors to the segments of one write. A passage that any segment already has is not embedded again. */
export class VectorIndexer {
  private readonly embedder: PassageEmbedder;
  private readonly sources: { readonly segments: readonly LiveSegment[] }[];
  /** The passages of the documents in the pipeline. Documents with one id reach their segments in input order. */
  private readonly pendingPassages = new Map<string, Passage[][]>();

  /** @param sources Have the segments whose vectors may be reused, including those of deleted documents. */
  constructor(embedder: PassageEmbedder, ...sources: VectorIndexer['sources']) {
    this.embedder = embedder;
    this.sources = sources;
  }

  /** Yields `documents` unchanged, and records their passages. */
  async *trackDocuments(documents: AsyncIterable<Document>): AsyncGenerator<Document> {
    for await (const document of documents) {
      const passages = listPassages(document);
      this.pendingPassages.set(document.id, [...(this.pendingPassages.get(document.id) ?? []), passages]);
      this.embedder.enqueue(passages.filter(({ hash }) => !this.findVector(hash)));
      yield document;
    }
  }

  addVectors(built: BuiltSegment): Promise<BuiltSegment> {
    return attachVectors(built, async ({ documentCount, ids, sectionMap }) => {
      const entries = Array.from({ length: documentCount }, (_, doc) => doc).flatMap((doc) =>
        this.takePassages(ids.get(doc)).map((passage) => ({
          passage,
          section: sectionMap.firstSections[doc] + passage.sectionIndex,
          components: this.findVector(passage.hash),
        })),
      );
      const missing = entries.filter(({ components }) => !components);
      const embedded = await this.embedder.embed(missing.map(({ passage }) => passage));
      for (const [i, entry] of missing.entries()) entry.components = embedded[i];
      return entries.map(
        ({ passage: { hash }, section, components }) => ({ section, hash, components }) as StoredVector,
      );
    });
  }

  private takePassages(id: string): Passage[] {
    const queue = this.pendingPassages.get(id) as Passage[][];
    if (queue.length === 1) this.pendingPassages.delete(id);
    return queue.shift() as Passage[];
  }

  private findVector(hash: string): Int8Array | undefined {
    for (const { segments } of this.sources) {
      for (const { segment } of segments) {
        const components = segment.vectors?.findByHash(hash);
        if (components) return components;
      }
    }
    return undefined;
  }
}
