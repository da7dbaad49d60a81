import type { Command } from 'commander';
import { addCollectionCommands } from './collection.ts';
import { addEvaluationCommands } from './evaluation.ts';
import { addMcpCommand } from './mcp.ts';
import { addSearchCommands } from './searching.ts';
import { addServeCommand } from './serve.ts';
import { addTermCommands } from './term-extraction.ts';

export function addAllCommands(program: Command): void {
  addCollectionCommands(program);
  addSearchCommands(program);
  addTermCommands(program);
  addEvaluationCommands(program);
  addServeCommand(program);
  addMcpCommand(program);
}
