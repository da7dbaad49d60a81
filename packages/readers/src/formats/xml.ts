import { limits } from '@termwise/common';
import { DomHandler, type Element } from 'domhandler';
import { decodeHTMLStrict } from 'entities';
import { Parser } from 'htmlparser2';
import type { PeekedStream } from '../bytes.ts';
import { checkNesting, getChildElements, parseXml } from '../markup/tree.ts';
import { createSizeError, INVALID_UTF8_MESSAGE, ReadError, UnsupportedFileError } from '../problems.ts';
import { readFileLines } from '../text-decoding.ts';
import type { Input, ParsedRecord, ReadOptions } from '../types.ts';
import { getRoles, isProseElement, toRecord } from './xml-record.ts';

/** Identifies the elements that are records. The root has depth 0. */
interface RecordSelector {
  depth: number;
  name: string;
  parentName?: string;
  isOnlyRecord: boolean;
}

const MAX_RECORD_DEPTH = 4;
/** Elements that describe a feed or a dump, and have a title or a name without being records. */
const METADATA_ELEMENT = /^(image|textinput|author|contributor|siteinfo|head|header|metadata)$/i;
const XML_OPTIONS = { xmlMode: true, decodeEntities: false };

/** Streams the records of an XML or SGML file: the outermost repeated elements, or else the root element. */
export async function* parseXmlRecords(
  { head, bytes }: PeekedStream,
  options: ReadOptions,
  { isExplicit }: Input,
): AsyncGenerator<ParsedRecord[]> {
  if (!head.toString().trim()) return;
  const selector = selectRecords(head.toString(), options, isExplicit);
  const batch: ParsedRecord[] = [];
  const openNames: string[] = [];
  let record: { handler: DomHandler; line: number; length: number } | undefined;
  let line = 0;
  let isInCdata = false;

  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (openNames.length === selector.depth && openNames.at(-1) === selector.parentName) {
          record = { handler: new DomHandler(), line, length: 0 };
        }
        checkNesting(openNames.push(name));
        for (const key of Object.keys(attributes)) attributes[key] = decodeHTMLStrict(attributes[key]);
        record?.handler.onopentag(name, attributes);
      },
      onclosetag() {
        openNames.pop();
        record?.handler.onclosetag();
        if (!record || openNames.length > selector.depth) return;
        const { handler, line } = record;
        const element = handler.root.children[0] as Element;
        record = undefined;
        // A bibliography mixes records of several names.
        if (element.name !== selector.name && !isRecord(element, options, isExplicit)) return;
        batch.push({ line, record: toRecord(element, options), isOnlyRecord: selector.isOnlyRecord });
      },
      ontext(text) {
        if (!record) return;
        record.length += text.length;
        if (record.length > limits.documentLength)
          throw createSizeError('the record', limits.documentLength, record.line);
        // DTDs commonly define the entities of HTML.
        record.handler.ontext(isInCdata ? text : decodeHTMLStrict(text));
      },
      oncdatastart: () => (isInCdata = true),
      oncdataend: () => (isInCdata = false),
    },
    XML_OPTIONS,
  );

  for await (const lines of readFileLines(bytes)) {
    for (const text of lines) {
      line++;
      // An undecodable line may contain tags, so the remaining records cannot be delimited.
      if (text === undefined) {
        yield batch.splice(0);
        throw new ReadError(INVALID_UTF8_MESSAGE, line);
      }
      parser.write(`${text}\n`);
    }
    yield batch.splice(0);
  }
  if (openNames.length > 0) {
    const name = openNames[record ? selector.depth : 0];
    throw new ReadError(`<${name}> has no </${name}>. Close it, or restore the file if it is truncated.`, record?.line);
  }
}

function isRecord(element: Element, options: ReadOptions, isExplicit: boolean): boolean {
  const roles = getRoles(element, options);
  return (
    roles.has('text') || (roles.has('title') && (isExplicit || roles.has('id')) && !METADATA_ELEMENT.test(element.name))
  );
}

function createSelector({ name, parent }: Element, depth: number, isOnlyRecord = false): RecordSelector {
  return { depth, name, parentName: (parent as Element).name, isOnlyRecord };
}

/** @throws UnsupportedFileError if a file that is not listed explicitly has no text element, as a settings file. */
function selectRecords(head: string, options: ReadOptions, isExplicit: boolean): RecordSelector {
  const roots = getChildElements(parseXml(head, XML_OPTIONS));
  const countRecords = (elements: Element[]): number =>
    elements.filter((element) => isRecord(element, options, isExplicit)).length;
  let tableSelector: RecordSelector | undefined;
  let siblingGroups = [roots];
  for (let depth = 0; depth <= MAX_RECORD_DEPTH; depth++) {
    for (const siblings of siblingGroups) {
      for (const name of new Set(siblings.map((element) => element.name))) {
        const elements = siblings.filter((element) => element.name === name && isStructured(element));
        if (elements.length < 2 || isProseElement(elements[0])) continue;
        if (countRecords(elements) >= elements.length / 2) return createSelector(elements[0], depth);
        if (depth <= 1 && elements.length === siblings.length) tableSelector ??= createSelector(elements[0], depth);
      }
    }
    // The parts of a document that has its own text, such as its authors or comments, are not records.
    const containers = siblingGroups
      .flat()
      .filter((element) => !isProseElement(element) && !hasOwnText(element, options));
    siblingGroups = containers.map(getChildElements);
  }
  if (roots.length === 0) throw new UnsupportedFileError('not XML: it has no element. Set --format.');
  const rootRoles = getRoles(roots[0], options);
  if (!isExplicit && !(rootRoles.has('title') && (rootRoles.has('text') || isProseElement(roots[0])))) {
    throw new UnsupportedFileError('has no records with a text.');
  }
  if (tableSelector) return tableSelector;
  // A collection may have one record, or a first record that is longer than `head`.
  const children = getChildElements(roots[0]).filter(({ name }) => !METADATA_ELEMENT.test(name));
  const isWrapper =
    children.length > 0 &&
    children.every((child) => !isProseElement(child) && getRoles(child, options).has('title')) &&
    countRecords(children) === children.length;
  return isWrapper ? createSelector(children[0], 1) : createSelector(roots[0], 0, true);
}

function isStructured(element: Element): boolean {
  return getChildElements(element).length > 0 || element.attributes.length > 1;
}

function hasOwnText(element: Element, options: ReadOptions): boolean {
  // The description of a feed or a catalog is a caption.
  return getChildElements(element).some(
    (child) => child.name !== 'description' && getRoles(child, options, 0).has('text'),
  );
}
