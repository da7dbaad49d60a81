import {
  type Document,
  FILE_NAME_FIELD,
  FILE_VALUE_FIELDS,
  flattenFields,
  MAIN_TERMS,
  type Scalar,
  type Section,
  type Span,
} from '@termwise/common';
import type { Analysis } from './analysis.ts';
import type { Analyzer } from './analyzer.ts';
import { MainTerms } from './candidates/main-terms.ts';
import { isLongNumberList, listColumnValues } from './column-values.ts';
import { isSectionField, listTitleStems, SECTION_FIELDS, WHOLE_TITLE_FIELD } from './sections/section-fields.ts';
import { type AnalyzedSection, getHeadingText, splitSections } from './sections/split-sections.ts';

/** Receives the indexed content of a document. Forms and stems are ids in the analyzer's vocabulary. */
export interface DocumentSink {
  /** Precedes the fields of each section. The first section has all fields of the document; the others only `text`. */
  startSection(): void;
  /** @param firstPosition The lowest position. Those of `text` continue from one section to the next. */
  startField(name: string, firstPosition: number): void;
  /**
   * Positions are non-decreasing within a field; a joined form has the position of its first part. `coverage` is the
   * square root of the token's coverage: without the root, a name would weigh as much as eight other words.
   */
  addWord(form: number, position: number, coverage: number, tagWeight: number): void;
  /** Adds the multi-word term whose key is the range `[start, end)` of `stems`. */
  addMultiword(stems: Int32Array, start: number, end: number, tagWeight: number): void;
  /** `length` excludes function words. */
  endField(length: number): void;
  /** Adds a value for filtering, faceting and sorting. The values of a field are distinct. */
  addValue(field: string, value: Scalar): void;
}

/** The position gap between array elements, which prevents a phrase from matching across two elements. */
const ELEMENT_GAP = 100;

/** Analyzes all fields of a document. Both stores use it. */
export class DocumentAnalyzer {
  private readonly analyzer: Analyzer;
  private readonly mainTerms: MainTerms;

  constructor(analyzer: Analyzer) {
    this.analyzer = analyzer;
    this.mainTerms = new MainTerms(analyzer);
  }

  /** Returns the document's sections. */
  analyzeDocument(document: Document, sink: DocumentSink): Section[] {
    return [...this.analyzeSections(document, sink)];
  }

  /** Yields each section after analyzing it. The analyzer may be reset between sections. */
  *analyzeSections(document: Document, sink: DocumentSink): Generator<Section> {
    const sections = splitSections(document);
    let position = 0;
    for (const analyzedSection of sections) {
      const { section, headingSpans } = analyzedSection;
      const text = document.text.slice(section.start, section.end);
      const headings = headingSpans.map(([start, end]): Span => [start - section.start, end - section.start]);
      const analysis = this.analyzer.analyze(text, { headings });
      sink.startSection();
      // `text` is written first, because the first field of a segment has the most compact encoding.
      sink.startField('text', position);
      writeAnalysis(analysis, position, sink);
      sink.endField(analysis.contentLength);
      this.mainTerms.add(analysis);
      position += analysis.length;
      if (analyzedSection === sections[0]) this.analyzeOtherFields(document, sink);
      if (sections.length > 1) this.analyzeSectionFields(document, analyzedSection, sink);
      yield section;
    }
    for (const term of this.mainTerms.drainTerms()) sink.addValue(MAIN_TERMS, term);
  }

  private analyzeOtherFields(document: Document, sink: DocumentSink): void {
    const fields = flattenFields(document);
    fields.delete('text');
    sink.addValue('id', document.id);
    for (const [name, values] of fields) {
      if (name === '$source' || name === '$stamp') sink.addValue(name, values[0]);
      const isValueOnly = FILE_VALUE_FIELDS.includes(name);
      if (name.startsWith('$') && name !== FILE_NAME_FIELD && !isValueOnly) continue;
      if (!isValueOnly && !isLongNumberList(values)) this.analyzeField(name, values, sink);
      for (const value of listColumnValues(values)) sink.addValue(name, value);
    }
  }

  private analyzeSectionFields(document: Document, analyzedSection: AnalyzedSection, sink: DocumentSink): void {
    const { section, headingSpans, inheritedHeadings } = analyzedSection;
    const title = getHeadingText(document.title ?? '');
    // A heading that repeats the title would count twice.
    const isDistinct = (heading: string): boolean => heading.toLowerCase() !== title.toLowerCase();
    const headings = headingSpans.map((span) => getHeadingText(document.text, span));
    this.analyzeField(SECTION_FIELDS.heading, headings.filter(isDistinct), sink);
    this.analyzeField(SECTION_FIELDS.parents, inheritedHeadings.filter(isDistinct), sink);
    if (section.start === 0) this.analyzeWholeTitle(title, sink);
    else if (title) this.analyzeField(SECTION_FIELDS.title, [title], sink);
  }

  private analyzeField(name: string, values: Scalar[], sink: DocumentSink): void {
    if (values.every((value) => typeof value === 'boolean')) return;
    const isRepeated = isSectionField(name);
    const role = name === 'title' || isRepeated ? 'title' : 'text';
    let start = 0;
    let length = 0;
    sink.startField(name, 0);
    for (const value of values) {
      const analysis = this.analyzer.analyze(String(value), { role });
      writeAnalysis(analysis, start, sink);
      if (name === 'title') this.mainTerms.add(analysis);
      start += analysis.length + ELEMENT_GAP;
      length += analysis.contentLength;
    }
    sink.endField(isRepeated ? 0 : length);
  }

  private analyzeWholeTitle(title: string, sink: DocumentSink): void {
    const titleStems = listTitleStems(this.analyzer, this.analyzer.scan(title).tokens);
    if (titleStems.length === 0) return;
    sink.startField(WHOLE_TITLE_FIELD, 0);
    sink.addMultiword(new Int32Array(titleStems), 0, titleStems.length, 1);
    sink.endField(0);
  }
}

function writeAnalysis(
  { occurrences, candidates, coverage, unigramWeight }: Analysis,
  start: number,
  sink: DocumentSink,
): void {
  const { form, position, token } = occurrences;
  for (let i = 0; i < occurrences.count; i++) {
    sink.addWord(form[i], start + position[i], Math.sqrt(coverage[token[i]]), unigramWeight[token[i]]);
  }
  const { stems, stemsStart, weight } = candidates;
  for (let i = 0; i < candidates.count; i++) {
    if (stemsStart[i + 1] - stemsStart[i] > 1) sink.addMultiword(stems, stemsStart[i], stemsStart[i + 1], weight[i]);
  }
}
