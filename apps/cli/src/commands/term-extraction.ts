import type { Command } from 'commander';
import { addBookIndexCommand } from './book-index.ts';
import { addEvalTermsCommand } from './eval-terms.ts';
import { addStructureCommand } from './structure.ts';
import { addSummarizeCommand } from './summarize.ts';
import { addTermsCommand } from './terms.ts';
import { addTrainCommand } from './train.ts';

export function addTermCommands(program: Command): void {
  addTermsCommand(program);
  addStructureCommand(program);
  addSummarizeCommand(program);
  addBookIndexCommand(program);
  addTrainCommand(program);
  addEvalTermsCommand(program);
}
