import { type ReadTopicsOptions, readTopics, type Topic } from '@termwise/engine';
import type { Command } from 'commander';
import { printWarning } from './output.ts';

export type TopicFlags = Pick<ReadTopicsOptions, 'fields' | 'renumber'>;

/** The flags of every command that reads a topic file. */
export function addTopicOptions(command: Command): Command {
  return command
    .option('--fields <list>', 'the topic fields that form the query: title,desc,narr', (list) => list.split(','))
    .option('--renumber', "number the topics 1, 2, 3..., as Cranfield's judgments do");
}

export function readTopicsWithFlags(path: string, { fields, renumber }: TopicFlags): Promise<Topic[]> {
  return readTopics(path, { fields, renumber, onWarning: printWarning });
}
