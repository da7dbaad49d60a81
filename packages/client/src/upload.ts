import { type Document, splitIntoBatches } from '@termwise/common';
import type { AddOptions, AddResult } from './search-index.ts';
import type { Transport } from './transport.ts';

/** Characters of JSON in one request, with `batches: true`. */
const MAX_BATCH_LENGTH = 16_000_000;

/** Implements `add` over HTTP. The client buffers each batch, so a slow source never blocks the server's other writers. */
export async function uploadDocuments(
  transport: Transport,
  documents: AsyncIterable<Document>,
  { batches, onCommit, signal }: AddOptions,
): Promise<AddResult> {
  const totals = { added: 0, replaced: 0 };
  const lines = toJsonLines(documents);
  const bodies = batches ? splitIntoBatches(lines, (line) => line.length, { maxSize: MAX_BATCH_LENGTH }) : [lines];
  for await (const body of bodies) {
    const { added, replaced } = await transport.upload<AddResult>('import', body, signal);
    totals.added += added;
    totals.replaced += replaced;
    onCommit?.({ ...totals });
  }
  return totals;
}

async function* toJsonLines(documents: AsyncIterable<Document>): AsyncGenerator<string> {
  for await (const document of documents) yield `${JSON.stringify(document)}\n`;
}
