/** Prints the TREC run of another engine on one collection. The files in experiments/ execute it. */
import { formatRunLines, readTopics } from '@termwise/eval';
import { Argument, program } from 'commander';
import { readPassages, writeCorpus } from '../peers/corpus.ts';
import { createLucenePrefixOption, createPeer, PEERS } from '../peers/options.ts';

const { lucene } = program
  .name('rank-with-peer')
  .addArgument(new Argument('<peer>').choices(PEERS))
  .argument('<corpus>', 'JSON Lines with _id, title and text')
  .argument('<topics>', 'a topic file')
  .addOption(createLucenePrefixOption())
  .parse()
  .opts<{ lucene?: string }>();
const [peerName, corpusPath, topicsPath] = program.args;

const peer = await createPeer(peerName, lucene);
const run = await peer.rankTopics?.(await writeCorpus(readPassages(corpusPath)), await readTopics(topicsPath));
for (const [topic, scores] of run?.topics ?? []) console.log(formatRunLines(topic, scores, peerName).join('\n'));
