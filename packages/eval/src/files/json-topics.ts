import { isJsonObject, type JsonObject, type JsonRecord, parseJsonRecords } from './json-values.ts';
import { createLineError, quoteValue } from './lines.ts';
import { appendFieldText, isIdName, resolveTopicField, type TopicRecord } from './topic-record.ts';

/**
 * Parses records such as BEIR's `{"_id", "text", "metadata": {"narrative"}}`: one per line, in an array, or in the one
 * array that an object contains. An object may also map each id to its text or to its fields.
 */
export function parseJsonTopics(path: string, lines: string[]): TopicRecord[] {
  const records = parseJsonRecords(path, lines);
  return (records.length === 1 ? unwrapTopics(records[0]) : records).map(({ record, line }) => {
    const idKey = findIdKey(record);
    if (!idKey)
      throw createLineError(path, line, `no id among the keys ${quoteValue(Object.keys(record).join())}. Add "_id".`);
    const topic: TopicRecord = { id: String(record[idKey]).trim(), line, fields: {} };
    const metadata = isJsonObject(record.metadata) ? record.metadata : {};
    for (const [key, value] of Object.entries({ ...metadata, ...record })) {
      if (typeof value === 'string') appendFieldText(topic, resolveTopicField(key), `${value} `);
    }
    return topic;
  });
}

/** `topic` is the id only if there is no other, because it often contains a title. */
function findIdKey(record: JsonObject): string | undefined {
  const keys = Object.keys(record).filter((key) => isIdName(key) && ['string', 'number'].includes(typeof record[key]));
  return keys.find((key) => key !== 'topic') ?? keys[0];
}

function unwrapTopics({ record, line }: JsonRecord): JsonRecord[] {
  if (findIdKey(record)) return [{ record, line }];
  const arrays = Object.values(record).filter(
    (value): value is JsonObject[] => Array.isArray(value) && value.every(isJsonObject),
  );
  if (arrays.length === 1) return arrays[0].map((element) => ({ record: element, line }));
  // A key such as "text" shows that this is one topic without an id, and not a map from ids.
  if (Object.keys(record).some(resolveTopicField)) return [{ record, line }];
  return Object.entries(record).map(([id, value]) => ({
    record: { _id: id, ...(isJsonObject(value) ? value : { text: value }) },
    line,
  }));
}
