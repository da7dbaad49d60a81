#!/usr/bin/env node
import { isTermwiseError, version } from '@termwise/engine';
import { Command, CommanderError } from 'commander';
import { addSearchCommand } from './commands/search.ts';
import { printWarning } from './output.ts';

const program = new Command('termwise')
  .description('Search, index terms and TREC-style evaluation, with terms identified by grammatical analysis.')
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see the options and examples.')
  .exitOverride();

// EPIPE is not a failure: a consumer such as `head` closes the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') printWarning(`The output could not be written: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

async function runProgram(): Promise<void> {
  // Loading the other commands would take longer than a search.
  if (process.argv[2] === 'search') addSearchCommand(program);
  else (await import('./commands/all-commands.ts')).addAllCommands(program);
  await program.parseAsync();
}

// A top-level await would deadlock, as the lazily loaded chunks import this one.
runProgram().catch((error) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (isTermwiseError(error)) {
    printWarning(error.message);
    process.exitCode = error.code === 'usage' ? 2 : 1;
  } else throw error;
});
