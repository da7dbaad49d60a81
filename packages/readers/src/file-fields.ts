import { posix } from 'node:path';
import type { Document } from '@termwise/common';
import { getExtension } from './detect-format.ts';
import type { Format, Input } from './types.ts';

/** Returns the filterable fields of every document from a file. A pipe has none. */
export function getFileFields({ name, isPipe, modified }: Input, format: Format): Partial<Document> {
  if (isPipe) return {};
  const segments = name.split('/').slice(0, -1);
  const directories = segments.map((_, i) => segments.slice(0, i + 1).join('/'));
  return {
    $type: isMaildirMessage(name, format) ? format : getExtension(name) || format,
    $directory: directories.length > 0 ? directories : ['.'],
    ...(modified && { $modified: modified }),
  };
}

/** Returns the searched field of the document that represents a file: its only document, or a table's first row. */
export function getNameField({ name, isPipe }: Input, format: Format): Partial<Document> {
  if (isPipe || isMaildirMessage(name, format)) return {};
  return { $name: posix.basename(name).replace(/(?<=.)\.[a-z][a-z\d]{0,7}(\.gz)?$/i, '') };
}

/** The name of such a file consists of a timestamp, a host name and flags. */
function isMaildirMessage(name: string, format: Format): boolean {
  return format === 'eml' && /(^|\/)(cur|new)\/\d{9}[^/]*$/.test(name);
}
