import { addHtml, parsePage } from '../markup/html.ts';
import { findSuperscriptClasses } from '../markup/superscripts.ts';
import { findElements, getAttribute } from '../markup/tree.ts';
import { ReadError } from '../problems.ts';
import { findTitleHeading, TextBuilder } from '../text-builder.ts';
import type { Content } from '../types.ts';
import { Package, readMetadata, resolvePartPath } from './package.ts';

/** Extracts the chapters of an EPUB book in reading order, without its table of contents. */
export async function parseEpub(bytes: Uint8Array): Promise<Content> {
  const epub = await Package.open(bytes);
  const [rootFile] = findElements(await epub.readXml('META-INF/container.xml'), 'rootfile');
  const packagePath = getAttribute(rootFile, 'full-path') ?? 'the package document';
  const packageXml = await epub.readXml(packagePath);
  const itemsById = new Map(findElements(packageXml, 'item').map(({ attribs }) => [attribs.id, attribs]));
  const encryptedPaths = findElements(await epub.readOptionalXml('META-INF/encryption.xml'), 'CipherReference').map(
    ({ attribs }) => resolvePartPath('', attribs.URI ?? ''),
  );
  let superscriptClasses: string[] = [];
  for (const item of itemsById.values()) {
    const path = resolvePartPath(packagePath, item.href ?? '');
    if (item['media-type'] !== 'text/css' || !epub.has(path)) continue;
    superscriptClasses = superscriptClasses.concat(findSuperscriptClasses(await epub.readText(path)));
  }
  const builder = new TextBuilder();
  const missingPaths: string[] = [];
  for (const { attribs } of findElements(packageXml, 'itemref')) {
    const item = itemsById.get(attribs.idref);
    if (!item?.href || !/html|xml/.test(item['media-type']) || /\bnav\b/.test(item.properties)) continue;
    const path = resolvePartPath(packagePath, item.href);
    if (encryptedPaths.includes(path)) throw new ReadError('is encrypted with DRM. Index a copy without DRM.');
    if (epub.has(path)) addHtml(parsePage(await epub.readText(path), true), builder, { superscriptClasses });
    else missingPaths.push(path);
  }
  const content = builder.finish();
  const { title, fields } = readMetadata(packageXml);
  const problem = missingPaths[0] && `${missingPaths[0]} is missing. The other chapters were read. Restore the file.`;
  return { title: title || findTitleHeading(content), ...content, fields, problem };
}
