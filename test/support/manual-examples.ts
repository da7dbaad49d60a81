/** Extracts the code examples from README.md and docs/*.md. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';

export const REPOSITORY_DIRECTORY = fileURLToPath(new URL('../..', import.meta.url));

/** A URL other than the default server's, or a command that needs a package registry or an external data set. */
const EXTERNAL_DEPENDENCY_PATTERN = /https?:\/\/(?!127\.0\.0\.1:8376\b)|\b(npm|micromamba) |\bscripts\//;

/**
 * Returns the `sh` and `ts` code blocks of `markdown`. A block is skipped if it matches `EXTERNAL_DEPENDENCY_PATTERN`,
 * or if its opening fence has the word `skip` after the language.
 */
export function extractExamples(path, markdown) {
  return new MarkdownIt().parse(markdown, {}).flatMap(({ type, info, content, map }) => {
    const [language, flag] = info.trim().split(/\s+/);
    if (type !== 'fence' || !['sh', 'ts'].includes(language)) return [];
    const isSkipped = flag === 'skip' || EXTERNAL_DEPENDENCY_PATTERN.test(content);
    return [{ location: `${path}:${map[0] + 1}`, language, code: content, isSkipped }];
  });
}

export function readManualExamples() {
  const pageNames = readdirSync(join(REPOSITORY_DIRECTORY, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...pageNames.map((name) => `docs/${name}`)].flatMap((path) =>
    extractExamples(path, readFileSync(join(REPOSITORY_DIRECTORY, path), 'utf8')),
  );
}
