import type { Command } from 'commander';
import { addSearchCommand } from './search.ts';
import { addSimilarCommand } from './similar.ts';
import { addSuggestCommand } from './suggest.ts';
import { addWeighCommand } from './weigh.ts';

export function addSearchCommands(program: Command): void {
  addSearchCommand(program);
  addSimilarCommand(program);
  addSuggestCommand(program);
  addWeighCommand(program);
}
