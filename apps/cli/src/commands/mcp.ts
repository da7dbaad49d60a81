import type { Command } from 'commander';
import { createIndexOption, formatExamples } from '../options.ts';
import { printWarning } from '../output.ts';

export function addMcpCommand(program: Command): void {
  program
    .command('mcp')
    .summary('serve the index to an agent, read-only')
    .description('Serves search and reading tools with the Model Context Protocol, over standard input and output.')
    .addOption(createIndexOption())
    .option('--description <text>', 'a summary of the collection, by which the agent decides when to search it')
    .addHelpText(
      'after',
      formatExamples("termwise mcp --index /srv/manuals/.termwise --description 'Aircraft manuals'"),
    )
    .action(async ({ index, description }: { index: string; description?: string }) => {
      if (process.stdin.isTTY) printWarning('Waiting for MCP messages. Configure an agent to run this command.');
      const { serveMcp } = await import('@termwise/mcp');
      await serveMcp(index, description);
    });
}
