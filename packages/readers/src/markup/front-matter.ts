import { getErrorMessage } from '@termwise/common';
import { type Fields, isFields } from '../types.ts';

export interface FrontMatter {
  body: string;
  fields?: Fields;
  problem?: string;
}

const SYNTAXES = [
  {
    name: 'YAML',
    block: /^\s*---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)/s,
    parse: async (source: string): Promise<unknown> =>
      (await import('yaml')).parse(source, { logLevel: 'error', intAsBigInt: true, uniqueKeys: false }),
  },
  {
    name: 'TOML',
    block: /^\s*\+\+\+[ \t]*\n(.*?\n)\+\+\+[ \t]*(?:\n|$)/s,
    parse: async (source: string): Promise<unknown> =>
      (await import('smol-toml')).parse(source, { integersAsBigInt: true }),
  },
];

/** Separates YAML or TOML front matter from the body. Invalid front matter remains in the body. */
export async function splitFrontMatter(source: string): Promise<FrontMatter> {
  for (const { name, block, parse } of SYNTAXES) {
    const match = block.exec(source);
    // Without a key, the delimiters are horizontal rules.
    if (!match || !/^["']?[\p{L}\p{N}_$-]+["']?(:| *=)/mu.test(match[1])) continue;
    try {
      const fields = await parse(match[1]);
      if (!isFields(fields)) break;
      return { body: source.slice(match[0].length), fields: JSON.parse(JSON.stringify(fields, serializeBigInt)) };
    } catch (error) {
      const cause = getErrorMessage(error).split(/ at line |\n/)[0];
      const problem = `its front matter is not ${name} (${cause}), and was read as text. Fix the syntax to index its fields.`;
      return { body: source, problem };
    }
  }
  return { body: source };
}

function serializeBigInt(_key: string, value: unknown): unknown {
  if (typeof value !== 'bigint') return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}
