import type { Document, Scalar } from '@termwise/common';
import { encodeCoverage, toTagWeightUnits } from '@termwise/index';
import {
  Analyzer,
  DocumentAnalyzer,
  type DocumentSink,
  encodeSectionRecord,
  isSectionField,
  type Vocabulary,
  WHOLE_TITLE_FIELD,
} from '@termwise/ingest';
import type { IndexSetup } from '@termwise/query';
import { encodeSectionKey } from '../layout/sections.ts';
import { encodeId, encodeLemmaToken, encodeMultiword, escapeWord, getFieldPrefix } from '../layout/tokens.ts';
import { ValueEncoder } from '../layout/values.ts';
import { computeEncodingId } from '../metadata.ts';
import {
  type AnalyzedField,
  encodeBoundary,
  encodePostings,
  type IndexedFields,
  type WordTotals,
} from './unit-postings.ts';

const MAX_VOCABULARY_SIZE = 500_000;

/** Analyzes a stored document into the fields that OpenSearch indexes. */
export class DocumentEncoder {
  readonly encodingId: string;
  private readonly analyzer: Analyzer;
  private readonly documentAnalyzer: DocumentAnalyzer;

  constructor({ models, settings }: IndexSetup) {
    this.encodingId = computeEncodingId({ models, settings });
    this.analyzer = new Analyzer(models, settings.language);
    this.documentAnalyzer = new DocumentAnalyzer(this.analyzer);
  }

  /** @param isSplit If false, the document is one section, however many it has. */
  encode(json: string, isSplit = true): IndexedFields {
    if (this.analyzer.vocabulary.size > MAX_VOCABULARY_SIZE) this.analyzer.reset();
    const document: Document = JSON.parse(json);
    const sink = new TokenSink(this.analyzer.vocabulary);
    const sections = this.documentAnalyzer.analyzeDocument(document, sink);
    const fields = {
      json,
      size: json.length,
      id: encodeId(document.id),
      encoding: this.encodingId,
      ...sink.toFields(),
    };
    if (sections.length === 1 || !isSplit) return { ...fields, sectionCount: 1 };
    const texts = sink.sections.map(([text]) => text);
    const nestedSections = sections.map((section, i) => ({
      key: encodeSectionKey(document.id, i),
      record: encodeSectionRecord(document, section),
      ...encodePostings(sink.sections[i]),
      ...encodeBoundary(texts, i),
    }));
    return { ...fields, sectionCount: sections.length, sections: nestedSections };
  }
}

class TokenSink implements DocumentSink {
  /** The fields of each section, `text` first. */
  readonly sections: AnalyzedField[][] = [];
  private readonly vocabulary: Vocabulary;
  /** Keyed by Lucene field. */
  private readonly valuesByField = new Map<string, Set<string>>();
  private readonly valueEncoder = new ValueEncoder((name, token) => this.addFieldValue(name, token));
  private field!: AnalyzedField;
  private prefix = '';

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
  }

  startSection(): void {
    this.sections.push([]);
  }

  startField(name: string): void {
    this.field = { name, length: 0, occurrences: [], words: new Map(), multiwords: new Map() };
    this.sections[this.sections.length - 1].push(this.field);
    this.prefix = getFieldPrefix(name);
    if (!isSectionField(name) && name !== WHOLE_TITLE_FIELD) this.addFieldValue('indexed', JSON.stringify(name));
  }

  addWord(form: number, position: number, coverage: number, tagWeight: number): void {
    const word = this.field.words.get(form) ?? this.createWordTotals(form);
    word.count++;
    word.coverage += encodeCoverage(coverage);
    word.tagWeight += toTagWeightUnits(tagWeight);
    this.field.occurrences.push({ word, position });
  }

  addMultiword(stems: Int32Array, start: number, end: number, tagWeight: number): void {
    const token =
      this.prefix + encodeMultiword(Array.from(stems.subarray(start, end), (stem) => this.vocabulary.stems[stem]));
    const totals = this.field.multiwords.get(token) ?? { count: 0, coverage: 0, tagWeight: 0 };
    totals.count++;
    totals.tagWeight += toTagWeightUnits(tagWeight);
    this.field.multiwords.set(token, totals);
  }

  endField(length: number): void {
    this.field.length = length;
  }

  addValue(field: string, value: Scalar): void {
    this.valueEncoder.addValue(field, value);
  }

  /** Returns the fields of the whole document. */
  toFields(): IndexedFields {
    const fields = encodePostings(this.sections.flat());
    for (const [name, values] of this.valuesByField) fields[name] = [...values];
    return fields;
  }

  private createWordTotals(formId: number): WordTotals {
    const { forms, stems, stemIdByForm } = this.vocabulary;
    const [form, stem] = [forms[formId], stems[stemIdByForm[formId]]].map((text) => this.prefix + escapeWord(text));
    const lemma = encodeLemmaToken(stem, this.vocabulary.getLemma(formId));
    const word = { form, stem, lemma, count: 0, coverage: 0, tagWeight: 0 };
    this.field.words.set(formId, word);
    return word;
  }

  private addFieldValue(name: string, value: string): void {
    this.valuesByField.set(name, (this.valuesByField.get(name) ?? new Set<string>()).add(value));
  }
}
