/** Converts `{ topic: { document: number } }` to `Judgments` or to a run's `topics`. */
export function toTopicMap(table: Record<string, Record<string, number>>): Map<string, Map<string, number>> {
  return new Map(Object.entries(table).map(([topic, row]) => [topic, new Map(Object.entries(row))]));
}
