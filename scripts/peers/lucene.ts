import { existsSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readRun } from 'termwise';
import { createTempDirectory } from './corpus.ts';
import { createExternalPeer, formatTsv, getPeerIndexDirectory } from './external-peer.ts';
import type { Peer } from './peer.ts';
import { runProcess } from './processes.ts';

const JAR_PATTERN = /^lucene-(core|analysis-common|highlighter|queries|memory)-/;

/** @param prefix A conda prefix with OpenSearch, which includes a JDK and Lucene's jars. */
export async function createLucenePeer(prefix: string): Promise<Peer> {
  const [bin, lib] = [join(prefix, 'lib/jvm/bin'), join(prefix, 'libexec/opensearch/lib')];
  const jars = (await readdir(lib)).filter((name) => JAR_PATTERN.test(name)).sort();
  const classes = createTempDirectory();
  const classPath = ['-cp', [classes, ...jars.map((jar) => join(lib, jar))].join(delimiter)];
  const source = fileURLToPath(new URL('LucenePeer.java', import.meta.url));
  await runProcess([join(bin, 'javac'), ...classPath, '-d', classes, source]);

  const command = [join(bin, 'java'), '--add-modules', 'jdk.incubator.vector', ...classPath, 'LucenePeer'];
  const peer = createExternalPeer(`Lucene ${/\d+\.\d+/.exec(jars[0])}`, command);
  return {
    ...peer,
    async rankTopics(corpus, topics) {
      await peer.buildIndex(corpus, 1);
      const runPath = join(createTempDirectory(), 'run');
      const input = formatTsv(topics.map(({ id, text }) => [id, text]));
      await writeFile(runPath, await runProcess([...command, 'rank', getPeerIndexDirectory(corpus, peer.name)], input));
      return readRun(runPath);
    },
  };
}

export function hasLucene(prefix: string): boolean {
  return existsSync(join(prefix, 'lib/jvm/bin/javac')) && existsSync(join(prefix, 'libexec/opensearch/lib'));
}
