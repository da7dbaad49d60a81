import { DocSet, type IndexReader } from '@termwise/index';
import { type Condition, getValueKey, type Term, type ValueCondition } from '@termwise/query';
import { ColumnIndex } from './column-index.ts';
import { findPartitionPoint } from './point-index.ts';

/** Evaluates filter conditions on one commit. An instance lives for one operation. */
export class ConditionEvaluator {
  private readonly reader: IndexReader;
  private readonly findTermDocs: (terms: Term[]) => DocSet;
  private readonly columnsByField = new Map<string, ColumnIndex[]>();

  /** @param findTermDocs Returns a new set of the documents that contain any of the terms. */
  constructor(reader: IndexReader, findTermDocs: (terms: Term[]) => DocSet) {
    this.reader = reader;
    this.findTermDocs = findTermDocs;
  }

  /** Returns a new set, which may include deleted documents. */
  evaluate(condition: Condition): DocSet {
    if (condition.kind === 'terms') return this.findTermDocs(condition.terms);
    if (condition.kind === 'not') return this.reader.live.copy().subtract(this.evaluate(condition.condition));
    const docs = condition.kind === 'and' ? this.reader.live.copy() : new DocSet(this.reader.size);
    switch (condition.kind) {
      case 'and':
        for (const operand of condition.conditions) docs.intersect(this.evaluate(operand));
        break;
      case 'or':
        for (const operand of condition.conditions) docs.union(this.evaluate(operand));
        break;
      case 'exists':
        for (const column of this.getColumns(condition.field)) addDocsWithValues(column, docs);
        break;
      case 'values':
        for (const column of this.getColumns(condition.field)) addMatchingDocs(column, condition, docs);
    }
    return docs;
  }

  getColumns(field: string): ColumnIndex[] {
    const columns = this.columnsByField.get(field) ?? ColumnIndex.list(this.reader, field);
    this.columnsByField.set(field, columns);
    return columns;
  }
}

function addDocsWithValues({ column: { starts }, base, documentCount }: ColumnIndex, docs: DocSet): void {
  for (let doc = 0; doc < documentCount; doc++) if (starts[doc + 1] > starts[doc]) docs.add(base + doc);
}

function addMatchingDocs(index: ColumnIndex, condition: ValueCondition, matches: DocSet): void {
  const { field, keys, prefixes, exactValues, intervals } = condition;
  const { base, column } = index;
  const { starts, docs } = index.getPostings();
  const addValue = (ordinal: number): void => {
    for (let i = starts[ordinal]; i < starts[ordinal + 1]; i++) matches.add(base + docs[i]);
  };
  for (const [axis, min, max] of intervals) {
    const { points = [], ordinals = [] } = index.getPointIndex().get(axis) ?? {};
    const first = findPartitionPoint(points.length, (i) => points[i] < min);
    for (let i = first; i < points.length && points[i] <= max; i++) addValue(ordinals[i]);
  }
  if (keys.length + prefixes.length + exactValues.length === 0) return;

  const dictionary = index.getDictionary();
  for (const key of keys) dictionary.listOrdinals(dictionary.findKeyId(key)).forEach(addValue);
  for (const prefix of prefixes) {
    for (const keyId of index.findKeyRange(prefix, `${prefix}\uffff`)) dictionary.listOrdinals(keyId).forEach(addValue);
  }
  for (const value of exactValues) {
    for (const ordinal of dictionary.listOrdinals(dictionary.findKeyId(getValueKey(field, value)))) {
      if (String(column.values[ordinal]) === value) addValue(ordinal);
    }
  }
}
