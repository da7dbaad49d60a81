import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

export interface QueryLog {
  name: string;
  /** Distinct. */
  queries: string[];
}

const MIN_QUERY_COUNT = 6000;

/** Finds the passages and reads the logs of a benchmark directory. Logs are ordered by mean query length. */
export async function readBenchmarkData(directory: string): Promise<{ passagesPath: string; logs: QueryLog[] }> {
  const names = await readdir(directory);
  const passagesName = names.find((name) => /\.jsonl(\.gz)?$/.test(name));
  const logs: QueryLog[] = [];
  for (const name of names.filter((fileName) => /^log-.*\.tsv$/.test(fileName))) {
    const lines = (await readFile(join(directory, name), 'utf8')).trim().split(/\r?\n/);
    const queries = [...new Set(lines.map((line) => line.slice(line.indexOf('\t') + 1)))];
    if (queries.length < MIN_QUERY_COUNT) {
      throw new Error(`${name} must have ${MIN_QUERY_COUNT} distinct queries, but has ${queries.length}.`);
    }
    logs.push({ name: basename(name, '.tsv').slice('log-'.length).replaceAll('-', ' '), queries });
  }
  if (!passagesName || logs.length === 0) throw new Error(`${directory} must have a .jsonl file and log-*.tsv files.`);
  const getMeanLength = ({ queries }: QueryLog): number => queries.join('').length / queries.length;
  return {
    passagesPath: join(directory, passagesName),
    logs: logs.sort((a, b) => getMeanLength(a) - getMeanLength(b)),
  };
}
