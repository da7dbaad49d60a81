import { getErrorMessage, limits, TermwiseError } from '@termwise/common';
import type { Language } from '../analysis.ts';
import type { Concept } from './concept.ts';
import { LabelMatcher } from './label-matcher.ts';
import { parseLabelTable } from './parse-label-table.ts';
import { parseSkos } from './parse-skos.ts';

const FORMAT_HINT = 'Use SKOS in Turtle, N-Triples or RDF/XML, or a CSV file with a "prefLabel" column.';
const XML_PATTERN = /^\s*<(?:[?!]|[\w:]+\s[^<>]*xmlns)/;
const TURTLE_PATTERN = /^\s*(?:@(?:prefix|base)\s|(?:prefix\s+\S*:|base)\s*<|(?:<[^\s<>]*>|_:\S+)\s+(?:<|a\s))/im;
const SYNTAX_NAMES = { xml: 'RDF/XML', turtle: 'Turtle', csv: 'CSV' };

/** Each document of a collection is matched against the same vocabulary. */
let lastLoaded: { text: string; language: Language; matcher: LabelMatcher } | undefined;

/**
 * Parses a controlled vocabulary: SKOS in Turtle, N-Triples or RDF/XML, or a CSV file of labels.
 * @param sourceName The file name to use in error messages.
 * @throws TermwiseError `input` if it is malformed or has no label in `language`; `limit` if it is too long.
 */
export async function loadVocabulary(
  text: string,
  language: Language = 'en',
  sourceName = 'vocabulary',
): Promise<LabelMatcher> {
  if (lastLoaded?.text === text && lastLoaded.language === language) return lastLoaded.matcher;
  if (text.length > limits.vocabularyLength) {
    const [length, maxLength] = [text.length, limits.vocabularyLength].map((count) => count.toLocaleString('en'));
    const remedy = 'Remove the languages and properties that are not needed.';
    throw new TermwiseError('limit', `${sourceName}: ${length} characters exceed the limit of ${maxLength}. ${remedy}`);
  }
  const matcher = new LabelMatcher(await parseConcepts(text.replace(/^\ufeff/, ''), language, sourceName), language);
  lastLoaded = { text, language, matcher };
  return matcher;
}

async function parseConcepts(text: string, language: Language, sourceName: string): Promise<Concept[]> {
  const throwInputError = (cause: string, remedy = FORMAT_HINT): never => {
    throw new TermwiseError('input', `${sourceName}: ${cause}. ${remedy}`);
  };
  if (/^\s*(?:\[\s*)?\{/.test(text)) throwInputError('JSON and JSON-LD are not supported');
  if (/^[^\n]+\.(?:csv|tsv|ttl|nt|rdf|xml)$/i.test(text))
    throwInputError(`"${text.slice(0, 80)}" is a file name`, "Pass the file's contents.");
  const head = text.slice(0, 65_536);
  const syntax = XML_PATTERN.test(head) ? 'xml' : TURTLE_PATTERN.test(head) ? 'turtle' : 'csv';
  const labelLanguage = language === 'none' ? undefined : language;
  const concepts = await (syntax === 'csv' ? parseLabelTable(text) : parseSkos(text, syntax, labelLanguage)).catch(
    (error) => throwInputError(`invalid ${SYNTAX_NAMES[syntax]} (${getErrorMessage(error).slice(0, 300)})`),
  );
  if (concepts.length) return concepts;
  if (syntax === 'csv') return throwInputError('no concepts');
  const remedy = "Set language to that of the vocabulary's labels and of the documents.";
  return throwInputError(`no concept has a skos:prefLabel in the language "${language}"`, remedy);
}
