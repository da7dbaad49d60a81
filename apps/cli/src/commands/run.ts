import { readRun, recordRun, runTopics } from '@termwise/engine';
import type { Command } from 'commander';
import { createIndexOption, createJsonOption, formatExamples, parseNonNegativeInteger, withIndex } from '../options.ts';
import { printWarning } from '../output.ts';
import { addRankingOptions, type RankingFlags, toRankingOptions } from '../ranking-options.ts';
import { printRunTopic } from '../run-files.ts';
import { addTopicOptions, readTopicsWithFlags, type TopicFlags } from '../topic-options.ts';

interface RunFlags extends RankingFlags, TopicFlags {
  index: string;
  depth?: number;
  rerank?: string;
  tag?: string;
  record?: string;
  json?: boolean;
}

export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description('search for every topic in a file, and write a TREC run')
    .argument('<topics>', 'TREC SGML or XML, SMART, JSON, JSON Lines, or "id TAB text"')
    .addOption(createIndexOption())
    .option(
      '--depth <n>',
      'the maximum number of documents per topic (default: 1000, or all candidates)',
      parseNonNegativeInteger,
    );
  addRankingOptions(addTopicOptions(command))
    .option('--rerank <run>', "rank only that run's documents")
    .option('--tag <name>', "the run's name, in its last column (default: termwise-<ranking>)")
    .option('--record <file>', 'write the version, model and settings to this JSON file')
    .addOption(createJsonOption())
    .addHelpText(
      'after',
      formatExamples(
        'termwise run queries.jsonl > stw.run',
        'termwise run topics.txt --fields title,desc --feedback --record feedback.json > feedback.run',
        'termwise run topics.txt --rerank bm25.run > reranked.run',
      ),
    )
    .action(executeRun);
}

async function executeRun(topicsPath: string, flags: RunFlags): Promise<void> {
  const { depth, fields, renumber } = flags;
  const ranking = toRankingOptions(flags);
  const tag = flags.tag || `termwise-${ranking.ranking ?? 'stw'}${ranking.feedback ? '-feedback' : ''}`;
  const topics = await readTopicsWithFlags(topicsPath, flags);
  const rerank = flags.rerank === undefined ? undefined : await readRun(flags.rerank, { onWarning: printWarning });

  await withIndex(flags.index, async (index) => {
    if (flags.record) {
      const settings = { tag, topics: topicsPath, topicFields: fields, renumber, rerank: flags.rerank, depth };
      await recordRun(flags.record, index, { ...settings, ranking: 'stw', ...ranking });
    }
    for await (const [topic, scores] of runTopics(index, topics, {
      ...ranking,
      depth,
      rerank,
      onWarning: printWarning,
    })) {
      await printRunTopic(topic, scores, tag, flags.json);
    }
  });
}
