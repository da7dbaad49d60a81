import type { Command } from 'commander';
import { addBackupCommand } from './backup.ts';
import { addCompactCommand } from './compact.ts';
import { addDeleteCommand } from './delete.ts';
import { addExportCommand } from './export.ts';
import { addIndexCommand } from './index.ts';
import { addStatsCommand } from './stats.ts';
import { addVerifyCommand } from './verify.ts';

export function addCollectionCommands(program: Command): void {
  addIndexCommand(program);
  addStatsCommand(program);
  addDeleteCommand(program);
  addExportCommand(program);
  addBackupCommand(program);
  addVerifyCommand(program);
  addCompactCommand(program);
}
