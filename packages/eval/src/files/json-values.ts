import { getErrorMessage, TermwiseError } from '@termwise/common';
import { createLineError } from './lines.ts';

export type JsonObject = Record<string, unknown>;

export interface JsonRecord {
  record: JsonObject;
  /** The line on which the record, or the array that contains it, begins. */
  line: number;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Parses one JSON object, an array of objects, or JSON Lines. */
export function parseJsonRecords(path: string, lines: string[]): JsonRecord[] {
  const rows = lines.map((text, i) => ({ text, line: i + 1 })).filter(({ text }) => text.trim());
  const isJsonLines = rows.length > 1 && /^\s*\{.*\}\s*$/s.test(rows[0].text) && /^\s*[^\s,}]/.test(rows[1].text);
  const sources = isJsonLines ? rows : [{ text: lines.slice(rows[0].line - 1).join('\n'), line: rows[0].line }];
  return sources.flatMap(({ text, line }) =>
    [parseJson(path, text, line)].flat().map((record) => {
      if (isJsonObject(record)) return { record, line };
      throw createLineError(path, line, `expected a JSON object, but received ${JSON.stringify(record).slice(0, 60)}.`);
    }),
  );
}

function parseJson(path: string, text: string, firstLine: number): unknown {
  try {
    // An integer that a double cannot represent is quoted, so that a numeric id retains every digit.
    return JSON.parse(
      /[:[,]\s*\d{16}/.test(text) ? text.replace(/"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g, quoteLongInteger) : text,
    );
  } catch (error) {
    const message = getErrorMessage(error);
    const offset = Number(/position (\d+)/.exec(message)?.[1] ?? Number.NaN);
    const problem = `not JSON (${message}). Write one JSON value, or one complete object on each line.`;
    if (Number.isNaN(offset) && text.includes('\n')) throw new TermwiseError('input', `${path}: ${problem}`);
    throw createLineError(path, firstLine + text.slice(0, offset).split('\n').length - 1, problem);
  }
}

function quoteLongInteger(token: string): string {
  return /^\d{16,}$/.test(token) ? `"${token}"` : token;
}
