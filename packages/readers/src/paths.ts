import { dirname, isAbsolute, relative, sep } from 'node:path';

/** Returns the segments of `path` relative to `directory`, or `undefined` if it is outside. */
export function getRelativeSegments(directory: string, path: string): string[] | undefined {
  const relativePath = relative(directory, path);
  const segments = relativePath ? relativePath.split(sep) : [];
  return segments[0] === '..' || isAbsolute(relativePath) ? undefined : segments;
}

/** Returns `path` relative to `directory`, with `/` separators. */
export function getRelativePath(directory: string, path: string): string {
  return relative(directory, path).replaceAll(sep, '/');
}

/** Returns an absolute `path` and its ancestors, from the innermost to the root. */
export function getAncestors(path: string): string[] {
  const paths = [path];
  for (let child = path; child !== dirname(child); child = dirname(child)) paths.push(dirname(child));
  return paths;
}
