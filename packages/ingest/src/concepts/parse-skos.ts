import type { Quad, Quad_Object } from 'n3';
import { type Concept, createConcept, normalizeWhitespace } from './concept.ts';

const SKOS = 'http://www.w3.org/2004/02/skos/core#';
const SKOS_XL = 'http://www.w3.org/2008/05/skos-xl#';
const RDF_TYPE = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type';
const OWL_DEPRECATED = 'http://www.w3.org/2002/07/owl#deprecated';
/** These resources can have labels, but are not concepts. */
const GROUPING_TYPES = new Set(['ConceptScheme', 'Collection', 'OrderedCollection'].map((name) => SKOS + name));
const LINK_PREDICATES = ['related', 'broader', 'narrower'].map((name) => SKOS + name);
/** Resolves relative IRIs, and is removed from them again. */
const BASE_IRI = 'file:///vocabulary/';

/** Maps a subject to its predicates, and those to their objects. */
type Graph = Map<string, Map<string, Quad_Object[]>>;

/**
 * Parses SKOS or SKOS-XL. Deprecated concepts, and those without a preferred label in `language`, are omitted.
 * @param language An ISO 639-1 code, or undefined for the labels of all languages.
 */
export async function parseSkos(text: string, syntax: 'turtle' | 'xml', language?: string): Promise<Concept[]> {
  const graph = await parseGraph(text, syntax);
  const getObjects = (subject: string, predicate: string): Quad_Object[] => graph.get(subject)?.get(predicate) ?? [];
  const getLabels = (subject: string, name: string): string[] =>
    getObjects(subject, SKOS_XL + name)
      .flatMap((label) => getObjects(getNodeId(label), `${SKOS_XL}literalForm`))
      .concat(getObjects(subject, SKOS + name))
      .filter((label) => label.termType === 'Literal' && hasLanguage(label.language, language))
      .map(({ value }) => normalizeWhitespace(value))
      .filter(Boolean);

  const concepts = new Map<string, Concept>();
  for (const subject of graph.keys()) {
    const [preferredLabel, ...otherPreferredLabels] = getLabels(subject, 'prefLabel');
    const isGrouping = getObjects(subject, RDF_TYPE).some(({ value }) => GROUPING_TYPES.has(value));
    const isDeprecated = getObjects(subject, OWL_DEPRECATED).some(({ value }) => value === 'true' || value === '1');
    if (!preferredLabel || isGrouping || isDeprecated) continue;
    concepts.set(subject, {
      ...createConcept(preferredLabel, subject.startsWith('_:') ? undefined : subject.replace(BASE_IRI, '')),
      alternativeLabels: otherPreferredLabels.concat(getLabels(subject, 'altLabel')),
      hiddenLabels: getLabels(subject, 'hiddenLabel'),
    });
  }
  for (const [subject, concept] of concepts) {
    for (const object of LINK_PREDICATES.flatMap((predicate) => getObjects(subject, predicate))) {
      const linkedConcept = concepts.get(getNodeId(object));
      if (!linkedConcept || linkedConcept === concept) continue;
      concept.linkedConcepts.add(linkedConcept);
      linkedConcept.linkedConcepts.add(concept);
    }
  }
  return [...concepts.values()];
}

function hasLanguage(tag: string, language?: string): boolean {
  return !tag || !language || tag.toLowerCase().split('-')[0] === language;
}

function getNodeId({ termType, value }: Quad['subject'] | Quad_Object): string {
  return termType === 'BlankNode' ? `_:${value}` : value;
}

async function parseGraph(text: string, syntax: 'turtle' | 'xml'): Promise<Graph> {
  const graph: Graph = new Map();
  const parser =
    syntax === 'xml'
      ? new (await import('rdfxml-streaming-parser')).RdfXmlParser({
          baseIRI: BASE_IRI,
          trackPosition: true,
          validateUri: false,
        })
      : new (await import('n3')).StreamParser({ baseIRI: BASE_IRI });
  await new Promise((resolve, reject) => {
    parser.on('error', reject);
    parser.on('end', resolve);
    parser.on('data', ({ subject, predicate, object }: Quad) => {
      const predicates = graph.get(getNodeId(subject)) ?? new Map();
      graph.set(getNodeId(subject), predicates);
      if (!predicates.get(predicate.value)?.push(object)) predicates.set(predicate.value, [object]);
    });
    parser.end(text);
  });
  // The XML parser does not report a document that ends inside an element.
  if (syntax === 'xml' && /<(\w+:)?RDF\b/.test(text) && !/<\/(\w+:)?RDF\s*>/.test(text))
    throw new Error('the rdf:RDF element is not closed');
  return graph;
}
