import { posix } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { Document } from 'domhandler';
import { getDeclaredEncoding } from '../encoding.ts';
import { findElements, getText, parseXml } from '../markup/tree.ts';
import { ReadError } from '../problems.ts';
import { collapseWhitespace } from '../text-builder.ts';
import { isPlaceholder } from '../titles.ts';
import type { Content } from '../types.ts';
import { listZipMembers, type ZipMember } from '../zip.ts';

export interface Relationship {
  id: string;
  /** The last segment of the relationship's type URI, such as `header`. */
  type: string;
  path: string;
}

/** The first byte of an OLE compound file: a legacy Office file, or an encrypted current one. */
const OLE_SIGNATURE = 0xd0;

/** The ZIP container of an Office Open XML, OpenDocument or EPUB file. */
export class Package {
  private readonly members: Map<string, ZipMember>;

  private constructor(members: ZipMember[]) {
    this.members = new Map(members.map((member) => [member.path.toLowerCase(), member]));
  }

  static async open(bytes: Uint8Array): Promise<Package> {
    if (bytes[0] === OLE_SIGNATURE) {
      throw new ReadError(
        'is encrypted, or in a legacy Office format. Save it in the current format, without a password.',
      );
    }
    return new Package(await listZipMembers(bytes));
  }

  has(path: string): boolean {
    return this.members.has(path.toLowerCase());
  }

  /** Throws if the package has no such member. */
  async readText(path: string): Promise<string> {
    const bytes = await this.members.get(path.toLowerCase())?.read();
    if (!bytes) throw new Error(`${path} is missing`);
    return legacyHookDecode(bytes, await getDeclaredEncoding(bytes.subarray(0, 65_536), false));
  }

  async readXml(path: string): Promise<Document> {
    return parseXml(await this.readText(path));
  }

  async readOptionalXml(path = ''): Promise<Document | undefined> {
    return this.has(path) ? this.readXml(path) : undefined;
  }

  /** Returns the relationships of an Office Open XML part, or of the package if `partPath` is empty. */
  async readRelationships(partPath: string): Promise<Relationship[]> {
    const { dir, base } = posix.parse(partPath);
    const xml = await this.readOptionalXml(posix.join(dir, '_rels', `${base}.rels`));
    return findElements(xml, 'Relationship').map(({ attribs: { Id, Type = '', Target = '' } }) => ({
      id: Id,
      type: posix.basename(Type),
      path: resolvePartPath(partPath, Target),
    }));
  }

  async findMainPart(defaultPath: string): Promise<string> {
    return (await this.readRelationships('')).find(({ type }) => type === 'officeDocument')?.path ?? defaultPath;
  }
}

/** Resolves a URI reference in the member at `basePath` to a member path. */
export function resolvePartPath(basePath: string, reference: string): string {
  const path = reference.replace(/#.*/s, '').replace(/(%[\da-f]{2})+/gi, (escapes) => {
    return Buffer.from(escapes.replaceAll('%', ''), 'hex').toString();
  });
  return posix.resolve('/', posix.dirname(basePath), path).slice(1);
}

/** Extracts the title, author, keywords and description from Dublin Core metadata. */
export function readMetadata(xml: Document | undefined): Pick<Content, 'title' | 'fields'> {
  const getValue = (name: string): string =>
    findElements(xml, name)
      .map((element) => collapseWhitespace(getText(element)))
      .filter((value) => !isPlaceholder(value))
      .join('; ');
  const fields = {
    author: getValue('initial-creator') || getValue('creator'),
    keywords: getValue('keywords') || getValue('keyword') || getValue('subject'),
    description: getValue('description'),
  };
  return { title: getValue('title'), fields: Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) };
}
