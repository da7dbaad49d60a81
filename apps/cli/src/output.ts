import { once } from 'node:events';

/** Replaces control characters and bidirectional overrides, which a terminal would interpret, with U+FFFD. */
export function sanitizeForTerminal(text: string): string {
  return text.replace(/\r\n/g, '\n').replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** Writes a line to standard output, respecting backpressure. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** Also escapes DEL and the C1 controls, which JSON permits but terminals interpret. */
export function printJson(value: unknown): Promise<void> {
  return printLine(
    JSON.stringify(value).replace(/[\u007f-\u009f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`),
  );
}

/** Writes a message to standard error. */
export function printWarning(message: string): void {
  process.stderr.write(`${sanitizeForTerminal(message)}\n`);
}
