import type { McpServer } from '@modelcontextprotocol/server';
import type { SearchIndex } from '@termwise/engine';
import { z } from 'zod';
import type { OnDemandIndex } from './on-demand-index.ts';

interface Tool<Input extends z.ZodRawShape, Output extends z.ZodObject> {
  name: string;
  title: string;
  description: string;
  input: Input;
  output: Output;
  run(index: SearchIndex, input: z.output<z.ZodObject<Input>>): Promise<z.output<Output>>;
}

/** Registers a read-only tool. The SDK returns a thrown error's message to the agent. */
export function addTool<Input extends z.ZodRawShape, Output extends z.ZodObject>(
  server: McpServer,
  index: OnDemandIndex,
  { name, input, output, run, ...texts }: Tool<Input, Output>,
): void {
  const inputSchema: z.ZodObject = z.strictObject(input);
  const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
  server.registerTool(
    name,
    { ...texts, inputSchema, outputSchema: output as z.ZodObject, annotations },
    async (values) => {
      const result = await index.withIndex((openedIndex) => run(openedIndex, values as z.output<z.ZodObject<Input>>));
      return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
    },
  );
}

/** Replaces each value whose JSON exceeds `maxLength` with a prefix of it. Returns undefined if there are no fields. */
export function truncateFields(fields: object | undefined, maxLength: number): Record<string, unknown> | undefined {
  const entries = Object.entries(fields ?? {}).map(([name, value]) => {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return [name, text.length > maxLength ? `${text.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '')}…` : value];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
