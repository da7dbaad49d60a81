/** The fields of a topic, with TREC's names. `text` is the query in formats that have no separate fields. */
export const TOPIC_FIELDS = ['text', 'title', 'desc', 'narr', 'summary', 'concepts', 'subtopics'] as const;

export type TopicField = (typeof TOPIC_FIELDS)[number];

/** A parsed topic, before field selection. */
export interface TopicRecord {
  id: string;
  line: number;
  fields: Partial<Record<TopicField, string>>;
}

const FIELD_ALIASES: Record<string, TopicField> = {
  query: 'title',
  description: 'desc',
  question: 'desc',
  narrative: 'narr',
  smry: 'summary',
  con: 'concepts',
  subtopic: 'subtopics',
};

/** Returns the field that a tag, key or column name denotes. */
export function resolveTopicField(name: string): TopicField | undefined {
  const normalizedName = name.trim().toLowerCase();
  return Object.hasOwn(FIELD_ALIASES, normalizedName)
    ? FIELD_ALIASES[normalizedName]
    : TOPIC_FIELDS.find((field) => field === normalizedName);
}

export function isIdName(name: string): boolean {
  return /^(_?id|q_?id|(query|topic|question)[-_ ]?(id|no|number)|num|number|topic)$/i.test(name.trim());
}

export function appendFieldText(topic: TopicRecord, field: TopicField | undefined, text: string): void {
  if (field) topic.fields[field] = (topic.fields[field] ?? '') + text;
}

/** Unwraps each text and joins them as paragraphs, so that no phrase spans two fields. */
export function joinParagraphs(texts: (string | undefined)[]): string {
  return texts
    .map((text) => text?.trim().replace(/\s+/g, (whitespace) => (whitespace.split('\n').length > 2 ? '\n\n' : ' ')))
    .filter(Boolean)
    .join('\n\n');
}
