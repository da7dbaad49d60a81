import { stripLeadingZeros } from './ids.ts';
import { createLineError } from './lines.ts';
import {
  appendFieldText,
  isIdName,
  joinParagraphs,
  resolveTopicField,
  type TopicField,
  type TopicRecord,
} from './topic-record.ts';

/** The label that TREC's SGML repeats at the start of a field. Some years put it on a line alone, with no colon. */
const FIELD_LABEL =
  /^\s*(?:topic|description|narrative|summary|concept\(s\))[ \t]*:|^[ \t]*(?:Description|Narrative)[ \t]*\n/i;

/** Parsing time is quadratic in the number of open tags. */
const MAX_OPEN_TAGS = 10_000;

/** TREC's SGML, whose fields usually have no end tags, and XML with fields or with text directly in `<topic>`. */
export async function parseTaggedTopics(path: string, source: string): Promise<TopicRecord[]> {
  const { Parser } = await import('htmlparser2');
  // A "<" that does not start a tag is literal text.
  const text = source.replace(/<(?![a-z/!?])/gi, '&lt;');
  const topics: TopicRecord[] = [];
  let topic: TopicRecord | undefined;
  let tag = '';
  let openTagCount = 0;
  let line = 1;
  let scanOffset = 0;
  const addText = (chunk: string): void => {
    if (topic && isIdName(tag)) topic.id += chunk;
    else if (topic) appendFieldText(topic, tag ? resolveTopicField(tag) : 'text', chunk);
  };
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++openTagCount > MAX_OPEN_TAGS)
          throw createLineError(path, line, `over ${MAX_OPEN_TAGS} tags are open. End each topic with </top>.`);
        if (name === 'top' || name === 'topic') {
          for (; scanOffset < parser.startIndex; scanOffset++) if (text[scanOffset] === '\n') line++;
          topic = { id: attributes.number ?? attributes.id ?? '', line, fields: {} };
          topics.push(topic);
          tag = '';
        } else if (!['b', 'i', 'em', 'br', 'p', 'sub', 'sup'].includes(name)) {
          // CLEF prefixes the language: <EN-title>.
          tag = name.replace(/^[a-z]{2}-/, '');
        }
        if (!isIdName(tag)) addText(' ');
      },
      ontext: addText,
      onclosetag(name) {
        openTagCount--;
        if (name === 'top' || name === 'topic') topic = undefined;
        if (name.endsWith(tag)) tag = '';
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(text);
  return topics.map(stripLabels);
}

function stripLabels({ id, line, fields }: TopicRecord): TopicRecord {
  // The microblog track's MB001 is judged as 1.
  const number = id
    .replace(/^\s*number\s*:?/i, '')
    .trim()
    .replace(/^MB(?=\d+$)/, '');
  // Text outside any field is the query only without a title or a description, since `text` would take precedence.
  const entries = Object.entries(fields)
    .filter(([field]) => field !== 'text' || !(fields.title?.trim() || fields.desc?.trim()))
    .map(([field, text]) => [field, text.replace(FIELD_LABEL, '')]);
  return { id: stripLeadingZeros(number), line, fields: Object.fromEntries(entries) };
}

/** SMART: `.I` begins a query, `.T` its title and `.W` its text. Author and source fields are ignored. */
export function parseSmartTopics(lines: string[]): TopicRecord[] {
  const topics: TopicRecord[] = [];
  let field: TopicField | undefined;
  lines.forEach((line, i) => {
    const [, marker, rest = line] = /^\.([A-Z])(\s.*|)$/s.exec(line) ?? [];
    if (marker === 'I') topics.push({ id: stripLeadingZeros(rest.trim()), line: i + 1, fields: {} });
    if (marker) field = marker === 'T' ? 'title' : marker === 'W' ? 'desc' : undefined;
    const topic = topics.at(-1);
    if (topic) appendFieldText(topic, field, `${rest}\n`);
  });
  for (const { fields } of topics) fields.text = joinParagraphs([fields.title, fields.desc]);
  return topics;
}
