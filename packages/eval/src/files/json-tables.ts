/** Runs and judgments in JSON, which both map a topic and a document to a number. */
import { findColumn } from './columns.ts';
import { isJsonObject, type JsonObject, parseJsonRecords } from './json-values.ts';
import { createLineError, quoteValue } from './lines.ts';

/** The type of a table's numbers, for validation and error messages. */
export interface ValueType {
  name: string;
  expected: string;
  isValid(value: number): boolean;
}

type Entry = [topic: unknown, document: unknown, value: unknown];

/**
 * Parses `{ topic: { document: value } }`, as ranx and pytrec_eval write it; records such as
 * `{ query_id, doc_id, score }`; or `{ topic, hits: [{ id, score }] }`, as `run --json` writes it.
 */
export function parseJsonTable(path: string, lines: string[], valueType: ValueType): Map<string, Map<string, number>> {
  const table = new Map<string, Map<string, number>>();
  for (const { record, line } of parseJsonRecords(path, lines)) {
    const throwError = (problem: string): never => {
      throw createLineError(path, line, problem);
    };
    const entries =
      listEntries(record) ??
      throwError(
        `expected {"topic": {"document": ${valueType.name}}}, or records with query_id, doc_id and ${valueType.name}, but the keys are ${quoteValue(Object.keys(record).join())}.`,
      );
    for (const [topic, id, value] of entries) {
      if (!(isId(topic) && isId(id))) throwError(`the ids ${JSON.stringify([topic, id])} must be strings or numbers.`);
      const values = table.get(`${topic}`) ?? new Map<string, number>();
      const describeEntry = (): string => `document ${quoteValue(`${id}`)} of topic ${topic}`;
      const number =
        typeof value === 'number' ? value : typeof value === 'string' && value.trim() ? Number(value) : Number.NaN;
      if (!valueType.isValid(number)) {
        throwError(
          `the ${valueType.name} of ${describeEntry()} must be ${valueType.expected}, but is ${JSON.stringify(value)}.`,
        );
      }
      if (values.has(`${id}`)) throwError(`${describeEntry()} is listed twice. Remove one.`);
      table.set(`${topic}`, values.set(`${id}`, number));
    }
  }
  return table;
}

function isId(value: unknown): boolean {
  return typeof value === 'number' || (typeof value === 'string' && value !== '');
}

/** Returns undefined if `record` has none of the supported shapes. */
function listEntries(record: JsonObject): Entry[] | undefined {
  const [keys, values] = [Object.keys(record), Object.values(record)];
  if (values.every(isJsonObject)) {
    return keys.flatMap((topic, i) => Object.entries(values[i]).map(([id, value]): Entry => [topic, id, value]));
  }
  const entry = ['topic', 'document', 'value'].map((role) => values[findColumn(keys, role)]) as Entry;
  if (Array.isArray(record.hits)) return record.hits.map((hit): Entry => [entry[0], hit?.id, hit?.score]);
  return entry.includes(undefined) ? undefined : [entry];
}
