import { type Document, flattenFields, limits, TermwiseError } from '@termwise/common';
import type { LiveSegment } from '@termwise/index';

/** Yields `documents`, and throws once they exceed the index's field limit, as records with data in their keys do. */
export async function* enforceFieldLimit(
  documents: AsyncIterable<Document>,
  segments: readonly LiveSegment[],
): AsyncIterable<Document> {
  const indexedNames = segments.flatMap(({ segment: { summary } }) => [...summary.fields, ...summary.columns]);
  const names = new Set(indexedNames.filter((name) => name !== 'id' && !name.startsWith('$')));
  for await (const document of documents) {
    for (const name of flattenFields(document).keys()) {
      if (name.startsWith('$') || names.add(name).size <= limits.indexFields) continue;
      throw new TermwiseError(
        'limit',
        `Document ${JSON.stringify(document.id.slice(0, 80))} has the field ${JSON.stringify(name.slice(0, 80))}, which takes the index past its limit of ${limits.indexFields.toLocaleString('en')} different fields. Put data in values, not in keys, or under a key that begins with $, which is only stored.`,
      );
    }
    yield document;
  }
}
