import { type Document, limits } from '@termwise/common';
import { readAllBytes } from '../bytes.ts';
import { readContent } from '../content.ts';
import { toUtf8 } from '../encoding.ts';
import type { OpenInput } from '../open-input.ts';
import { createProblem, describeError, formatLocation } from '../problems.ts';
import { copyFields, IdGenerator } from '../records.ts';
import { TextBuilder } from '../text-builder.ts';
import type { Attachment, ByteStream, Input, ReadOptions, ReadResult } from '../types.ts';
import { type RawMessage, splitMailbox } from './mbox.ts';

type InputParser = (input: Input, options: ReadOptions) => AsyncIterable<ReadResult[]>;

const MAX_FORWARDING_DEPTH = 10;

/**
 * Yields a document for each message of an `eml` or `mbox` file. The text of each attachment follows the body, under a
 * heading with its name.
 * @param parseInput Reads an attachment as any other file.
 */
export async function* readMail(
  { format, head, bytes: rawBytes }: OpenInput,
  input: Input,
  options: ReadOptions,
  parseInput: InputParser,
): AsyncGenerator<ReadResult[]> {
  const idGenerator = new IdGenerator(input.name);
  const bytes = head.includes('\n') ? rawBytes : replaceCarriageReturns(rawBytes);
  const messages = format === 'mbox' ? splitMailbox(bytes) : [{ bytes: await readAllBytes(bytes) }];
  for await (const message of messages) {
    const results = await readMessage(message, input, options, parseInput).catch((error): ReadResult[] => {
      options.signal?.throwIfAborted();
      return [createProblem(input.file, (message as RawMessage).line, describeError(error))];
    });
    for (const result of results) {
      if (!('document' in result)) continue;
      result.document.id = format === 'eml' && !input.isPipe ? input.name : idGenerator.generateId(result.document);
    }
    yield results;
  }
}

async function readMessage(
  { line, bytes }: RawMessage,
  input: Input,
  { encoding, signal }: ReadOptions,
  parseInput: InputParser,
): Promise<ReadResult[]> {
  if (bytes.length === 0) return [];
  const { file, forwardingDepth = 0 } = input;
  let message = await readContent({ format: 'eml', bytes }, signal);
  if (message.problem && encoding) {
    message = await readContent(
      { format: 'eml', bytes: await readAllBytes(toUtf8(toStream(bytes), encoding)) },
      signal,
    );
  }
  const { title, fields = {}, attachments = [], problem } = message;
  const results: ReadResult[] = problem ? [{ ...createProblem(file, line, problem), isWarning: true }] : [];
  const builder = new TextBuilder();
  builder.addContent(message);
  for (const attachment of attachments) {
    if (/^(image|audio|video)\//.test(attachment.mimeType)) continue;
    const attachedFile = `${formatLocation(file, line)}, attachment ${getFileName(attachment)}`;
    const reportWarning = (reason: string): unknown =>
      results.push({ ...createProblem(attachedFile, undefined, reason), file, line, isWarning: true });
    if (forwardingDepth >= MAX_FORWARDING_DEPTH) {
      reportWarning(
        `messages exceed the nesting limit of ${MAX_FORWARDING_DEPTH} levels. Save the inner message as a file.`,
      );
      break;
    }
    const attachedInput: Input = {
      file: attachedFile,
      name: attachment.name,
      isExplicit: false,
      isInArchive: input.isInArchive,
      forwardingDepth: forwardingDepth + 1,
      openBytes: () => toStream(attachment.bytes),
    };
    let heading = attachment.name;
    for await (const batch of parseInput(attachedInput, { signal })) {
      if (builder.offset > limits.documentLength) break;
      for (const result of batch) {
        if (!('document' in result)) results.push({ ...result, file, line, isWarning: true });
        else {
          builder.add(heading, { level: 1 });
          heading = '';
          addAttachedDocument(result.document, builder);
        }
      }
    }
  }
  const { text, ...layout } = builder.finish();
  const document = Object.assign(copyFields({ id: '', ...(title && { title }), text }, fields), layout);
  return [...results, { document, file, line }];
}

/** Appends the text, and the title and fields that the text does not contain, such as the other cells of a row. */
function addAttachedDocument({ id, text, $headings, $headingLevels, ...fields }: Document, builder: TextBuilder): void {
  const values = Object.entries(fields).flatMap(([name, value]) => (name.startsWith('$') ? [] : value));
  builder.add(values.filter((value) => typeof value === 'string' && !text.includes(value)).join('\n'));
  builder.addContent({ text, $headings, $headingLevels: $headingLevels?.map((level) => level + 1) });
}

function getFileName({ name, mimeType }: Attachment): string {
  if (mimeType === 'message/rfc822') return `${name.replace(/\.eml$/i, '') || 'message'}.eml`;
  return name || 'without a name';
}

/** Mail clients for the classic Mac OS ended lines with a carriage return alone. */
async function* replaceCarriageReturns(bytes: ByteStream): ByteStream {
  for await (const chunk of bytes) yield chunk.map((byte) => (byte === 0x0d ? 0x0a : byte));
}

async function* toStream(bytes: Uint8Array): ByteStream {
  yield bytes;
}
