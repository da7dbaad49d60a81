/**
 * Every key in LevelDB starts with the name of a namespace, which contains one manifest, one segment, one segment's
 * deletions or the attachments. Each key is written once.
 */
export interface Manifest<Settings> {
  /** The caller's settings, opaque to this package. */
  settings: Settings;
  /** The namespace of the caller's large values, such as models. */
  attachments: string;
  segments: SegmentEntry[];
}

export interface SegmentEntry {
  /** The segment's namespace. */
  part: string;
  documents: number;
  /** Absent in format 1. */
  sections?: number;
  /** The number of its values and their size, which `verify` checks. */
  values: number;
  bytes: number;
  /** The number of deleted documents, and the namespace of their bit set. */
  deleted: number;
  deletions?: string;
}

const NUMBER_DIGITS = 8;

/**
 * Names ascend, so LevelDB rarely rewrites a table. The random suffix prevents reuse of a deleted namespace's name:
 * compaction in this LevelDB version can resurrect an overwritten value.
 */
export function createNamespaceName(number: number): string {
  const suffix = Math.floor(Math.random() * 36 ** 4).toString(36);
  return number.toString(36).padStart(NUMBER_DIGITS, '0') + suffix.padStart(4, '0');
}

export function parseNamespaceNumber(name: string): number {
  return Number.parseInt(name.slice(0, NUMBER_DIGITS), 36);
}

export function listReferencedNamespaces({ attachments, segments }: Manifest<unknown>): string[] {
  return [attachments, ...segments.flatMap(({ part, deletions }) => (deletions ? [part, deletions] : [part]))];
}
