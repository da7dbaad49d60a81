import { type ReadOptions, readStream } from '../../packages/readers/src/index.ts';

/** Reads `content` in chunks of `chunkSize` bytes, and returns its documents and problem messages. */
export async function readTestFile(
  name: string,
  content: string | Uint8Array,
  options: ReadOptions = {},
  chunkSize = 1 << 16,
) {
  const bytes = Buffer.from(content);
  async function* generateChunks() {
    for (let offset = 0; offset < bytes.length; offset += chunkSize) yield bytes.subarray(offset, offset + chunkSize);
  }
  const documents = [];
  const problems: string[] = [];
  const onProblem = ({ message }) => problems.push(message);
  for await (const document of readStream(generateChunks(), { name, onProblem, ...options })) documents.push(document);
  return { documents, problems };
}

export function getHeadings({ text, $headings = [] }) {
  return $headings.map(([start, end]) => text.slice(start, end));
}
