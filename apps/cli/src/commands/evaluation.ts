import type { Command } from 'commander';
import { addCompareCommand } from './compare.ts';
import { addEvalCommand } from './eval.ts';
import { addExperimentCommand } from './experiment.ts';
import { addFuseCommand } from './fuse.ts';
import { addRunCommand } from './run.ts';

export function addEvaluationCommands(program: Command): void {
  addRunCommand(program);
  addEvalCommand(program);
  addCompareCommand(program);
  addFuseCommand(program);
  addExperimentCommand(program);
}
