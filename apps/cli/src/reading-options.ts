import { FORMATS, type ReadOptions } from '@termwise/engine';
import { type Command, Option } from 'commander';

export type ReadingFlags = Pick<ReadOptions, 'idField' | 'titleField' | 'textField' | 'format' | 'encoding'>;

/** Adds the options shared by all commands that read documents from files. */
export function addReadingOptions(command: Command): Command {
  return command
    .option('--id-field <name>', "the key or column of each record's id, if it has no default name")
    .option('--title-field <name>', 'the key or column of its title')
    .option('--text-field <name>', 'the key or column of its text')
    .addOption(
      new Option('--format <name>', 'the input format; default: detected from the name and content').choices(FORMATS),
    )
    .option('--encoding <name>', 'the encoding of text that is not UTF-8, such as windows-1252');
}

export function getReadingOptions({ idField, titleField, textField, format, encoding }: ReadingFlags): ReadingFlags {
  return { idField, titleField, textField, format, encoding };
}
