import { once } from 'node:events';
import { isAbsolute } from 'node:path';
import { TermwiseError } from '@termwise/engine';
import type { ServeOptions, Server } from '@termwise/server';
import type { Command } from 'commander';
import { formatEmptyIndexHint } from '../index-location.ts';
import { formatCount } from '../number-format.ts';
import { createIndexOption, createJsonOption, formatExamples, parseNonNegativeInteger, withIndex } from '../options.ts';
import { printJson, printLine, printWarning } from '../output.ts';

interface ServeFlags extends Pick<ServeOptions, 'port' | 'host' | 'public' | 'readTimeout'> {
  index: string;
  allowHost?: string[];
  cacheBytes?: number;
  json?: boolean;
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the search page and the HTTP API; other commands on the index keep working')
    .addOption(createIndexOption())
    .option('-p, --port <number>', 'the port, or 0 for any free one (default: 8376)', parseNonNegativeInteger)
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
    .option('--allow-host <name...>', "additional host names, such as a proxy's")
    .option('--public', 'allow anyone who can connect to read and export the index without a token')
    .option(
      '--read-timeout <ms>',
      'stop a read without the write token after this long (default: 30000)',
      parseNonNegativeInteger,
    )
    .option('--cache-bytes <n>', "the size of the index's cache (default: 256000000)", parseNonNegativeInteger)
    .addOption(createJsonOption())
    .addHelpText(
      'after',
      `\nRequests require a token. TERMWISE_TOKEN sets the write token, which is otherwise generated at each start.\n${formatExamples(
        'termwise serve',
        'termwise serve --index papers --port 8080',
        'termwise serve --host 0.0.0.0 --allow-host search.example.org',
      )}`,
    )
    .action(({ index: location, allowHost: allowedHosts, cacheBytes, json, ...flags }: ServeFlags) =>
      withIndex(
        location,
        async (index) => {
          const token = process.env.TERMWISE_TOKEN || undefined;
          // Output that is not a terminal may be a log, so it gets no token.
          const printsSignInUrl = process.stdout.isTTY && !json;
          if (!(token || flags.public || printsSignInUrl || isAbsolute(index.location))) {
            throw new TermwiseError(
              'usage',
              `${index.location} has no directory in which to store a generated token. Set TERMWISE_TOKEN, or pass --public.`,
            );
          }
          const { serve } = await import('@termwise/server');
          const { documents } = await index.stats();
          const server = await serve(index, { ...flags, allowedHosts, token });
          const stopSignal = waitForStopSignal();
          if (json) await printJson({ url: server.url, documents, file: server.file });
          else
            await printLine(
              `Serving ${formatCount(documents, 'document')} at ${printsSignInUrl ? server.signInUrl : server.url}`,
            );
          printWarning(formatStartupHints(server, documents, index.location));
          await stopSignal;
          printWarning('Stopping when the pending requests are complete.');
          await server.close();
        },
        { create: true, cacheBytes },
      ),
    );
}

/** Handles only the first signal, so that a second one terminates the process immediately. */
async function waitForStopSignal(): Promise<void> {
  const abortController = new AbortController();
  await Promise.any(['SIGINT', 'SIGTERM'].map((name) => once(process, name, { signal: abortController.signal })));
  abortController.abort();
}

function formatStartupHints({ readsNeedToken, file }: Server, documentCount: number, location: string): string {
  const tokenLocation = file ? `which is in ${file}` : 'which TERMWISE_TOKEN sets';
  return [
    ...(documentCount === 0 ? [formatEmptyIndexHint(location)] : []),
    `${readsNeedToken ? 'Reads and writes' : 'Writes'} require a token, ${tokenLocation}. Ctrl-C stops the server.`,
  ].join('\n');
}
