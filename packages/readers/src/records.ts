import type { Document } from '@termwise/common';
import { describeMissingField, FIELD_ROLES, type FieldRole, findRoleKeys } from './field-names.ts';
import { IdTable } from './id-table.ts';
import { joinParagraphs } from './paragraph-records.ts';
import { createProblem } from './problems.ts';
import { type Fields, type Input, isFields, type ParsedRecord, type ReadOptions, type ReadResult } from './types.ts';

/** The number of leading records in which a candidate id field must be unique. */
const ID_SAMPLE_SIZE = 1000;

const LAYOUT_FIELD = /^\$(pages|pageLabels|headings|headingLevels|anchors)$/;

/** Sets a field as `JSON.parse` does, so that `__proto__` is an ordinary key. */
export function setField(fields: Fields, name: string, value: unknown): void {
  if (name !== '__proto__') fields[name] = value;
  else Object.defineProperty(fields, name, { value, enumerable: true, writable: true, configurable: true });
}

/** Copies `fields` except `usedKeys`. A reserved name (`id`, `title`, `text`, `$...`) gets the prefix `original_`. */
export function copyFields(document: Document, fields: Fields, usedKeys: (string | undefined)[] = []): Document {
  for (const key of Object.keys(fields)) {
    if (usedKeys.includes(key)) continue;
    const isReserved = FIELD_ROLES.includes(key as FieldRole) || key[0] === '$';
    if (!isReserved || LAYOUT_FIELD.test(key)) setField(document, key, fields[key]);
    else if (fields[key] !== null && fields[key] !== '') document[`original_${key.replace('$', '')}`] = fields[key];
  }
  return document;
}

/** Whether a record is a document that `export` wrote. */
export function isExported(record: Fields): record is Document {
  return typeof record.$source === 'string' && typeof record.id === 'string' && typeof record.text === 'string';
}

/** Converts the records of one file to documents and problems. */
export async function* convertRecords(
  batches: AsyncIterable<ParsedRecord[]>,
  input: Input,
  options: ReadOptions,
): AsyncGenerator<ReadResult[]> {
  const { file } = input;
  let converter: RecordConverter | undefined;
  let pendingRecords: ParsedRecord[] = [];
  function convertPendingRecords(): ReadResult[] {
    const activeConverter = converter ?? new RecordConverter(input, options, findRepeatingIdKeys(pendingRecords));
    converter = activeConverter;
    return pendingRecords.splice(0).map((parsed) => {
      const { line } = parsed;
      const document =
        'problem' in parsed ? parsed.problem : activeConverter.toDocument(parsed.record, parsed.isOnlyRecord);
      return typeof document === 'string' ? createProblem(file, line, document) : { document, file, line };
    });
  }
  try {
    for await (const batch of batches) {
      pendingRecords = pendingRecords.concat(batch);
      const isSampling = !converter && pendingRecords.length < ID_SAMPLE_SIZE;
      if (isSampling && (pendingRecords.length === 0 || getIdKeys(pendingRecords[0]).length > 1)) continue;
      yield convertPendingRecords();
    }
  } catch (error) {
    yield convertPendingRecords();
    throw error;
  }
  yield convertPendingRecords();
}

function getFields(parsed: ParsedRecord | undefined): Fields {
  return parsed && 'record' in parsed && isFields(parsed.record) ? parsed.record : {};
}

function getIdKeys(parsed: ParsedRecord | undefined): string[] {
  return findRoleKeys('id', Object.keys(getFields(parsed)));
}

/** Returns the candidate id keys whose values repeat, such as the `docid` of passages, if another key is unique. */
function findRepeatingIdKeys(records: ParsedRecord[]): string[] {
  const keys = getIdKeys(records[0]);
  const sample = records.slice(0, ID_SAMPLE_SIZE).map(getFields);
  const repeatingKeys = keys.filter((key) => {
    const values = sample.flatMap((fields) => fields[key] ?? []);
    return new Set(values).size < values.length;
  });
  return repeatingKeys.length < keys.length ? repeatingKeys : [];
}

/** Selects the id, title and text fields of records. */
class RecordConverter {
  private readonly input: Input;
  private readonly fieldOptions: Record<FieldRole, string | undefined>;
  private readonly idGenerator: IdGenerator;
  private readonly repeatingIdKeys: string[];
  /** The previous record's keys. Records usually share them, so `candidates` is cached. */
  private keys: string[] = [];
  private candidates: Record<FieldRole, string[]> = { id: [], title: [], text: [] };

  constructor(input: Input, options: ReadOptions, repeatingIdKeys: string[]) {
    this.input = input;
    this.idGenerator = new IdGenerator(input.name);
    this.repeatingIdKeys = options.idField === undefined ? repeatingIdKeys : [];
    this.fieldOptions = { id: options.idField, title: options.titleField, text: options.textField };
  }

  /** Returns the record's document, or a description of why it is invalid. */
  toDocument(record: unknown, isOnlyRecord = false): Document | string {
    if (!isFields(record)) return 'not a record. Write each as an object, such as {"id": "1", "text": "..."}.';
    // An export discovered in a directory must not replace the sources that it lists.
    if (this.input.isExplicit && isExported(record)) return record;
    const keys = Object.keys(record);
    if (keys.length !== this.keys.length || keys.some((key, i) => key !== this.keys[i])) {
      this.keys = keys;
      for (const role of FIELD_ROLES) this.candidates[role] = findRoleKeys(role, keys, this.fieldOptions[role]);
      this.candidates.id = this.candidates.id.filter((key) => !this.repeatingIdKeys.includes(key));
    }
    const usedKeys = FIELD_ROLES.map((role) => this.selectKey(role, record));
    const [id, title, text] = FIELD_ROLES.map((role, i) => toText(this.getValue(role, record, usedKeys[i])));

    const mayHaveParagraphs = text === undefined || Array.isArray(record.body_text);
    const joinedRecord = mayHaveParagraphs && this.fieldOptions.text === undefined && joinParagraphs(record);
    if (joinedRecord) return this.toDocument(joinedRecord, isOnlyRecord);
    if (text === undefined && (!title || this.fieldOptions.text !== undefined))
      return describeMissingField('text', keys, this.fieldOptions.text);
    if (!id?.trim() && this.fieldOptions.id !== undefined)
      return describeMissingField('id', keys, this.fieldOptions.id);
    const document: Document = { id: id?.trim() ?? '', ...(title && { title }), text: text ?? '' };
    if (id === undefined) usedKeys[0] = undefined;
    if (title === undefined) usedKeys[1] = undefined;
    if (text === undefined) usedKeys[2] = undefined;
    copyFields(document, record, usedKeys);
    if (!document.id)
      document.id = isOnlyRecord && !this.input.isPipe ? this.input.name : this.idGenerator.generateId(document);
    return document;
  }

  /** Selects the preferred key. An empty `text` is superseded by a non-empty `abstract`. */
  private selectKey(role: FieldRole, record: Fields): string | undefined {
    const candidates = this.candidates[role];
    return (role === 'text' && candidates.find((key) => toText(record[key]))) || candidates[0];
  }

  private getValue(role: FieldRole, record: Fields, key: string | undefined): unknown {
    if (key !== undefined) return record[key];
    const path = this.fieldOptions[role]?.split('.');
    return path?.reduce<unknown>((value, segment) => (isFields(value) ? value[segment] : undefined), record);
  }
}

/** Generates the ids of the records in one file that have none. */
export class IdGenerator {
  private readonly prefix: string;
  private readonly generatedIds = new IdTable();

  constructor(prefix: string) {
    this.prefix = prefix;
  }

  /** Hashes the content, not the position, so that inserting or sorting rows changes no other id. */
  generateId(document: Document): string {
    const fields = Object.entries(document)
      .filter(([name]) => name !== 'table_header')
      .sort(([a], [b]) => (a < b ? -1 : 1));
    const id = `${this.prefix}#${hashText(JSON.stringify(fields))}`;
    const occurrence = (this.generatedIds.get(id)?.[0] ?? 0) + 1;
    this.generatedIds.set(id, occurrence);
    return occurrence === 1 ? id : `${id}-${occurrence}`;
  }
}

export function hashText(text: string): string {
  // Loaded lazily: node:crypto is slow to initialize, and searching does not need it.
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex').slice(0, 16);
}

function toText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(value);
  if (value === null) return '';
  return Array.isArray(value) && value.every((item) => typeof item === 'string') ? value.join('\n\n') : undefined;
}
