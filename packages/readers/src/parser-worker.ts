/** The entry point of the worker thread that parser-thread.ts starts. */
import { parentPort } from 'node:worker_threads';
import { parseContent } from './content.ts';
import type { ParseResponse } from './parser-thread.ts';
import { describeError } from './problems.ts';
import type { ParseRequest } from './types.ts';

// Parser libraries must not log to the command's standard output.
console.log = console.info = console.warn = () => {};

parentPort?.on('message', async (request: ParseRequest) => {
  const response: ParseResponse = await parseContent(request).then(
    (content) => ({ content }),
    (error) => ({ failure: describeError(error) }),
  );
  parentPort?.postMessage(response);
});
