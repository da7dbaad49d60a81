import { readFile } from 'node:fs/promises';
import {
  type Document,
  LANGUAGES,
  type Language,
  loadVocabulary,
  parseCorrections,
  readDocuments,
  type TermOptions,
  TermwiseError,
} from '@termwise/engine';
import { Option } from 'commander';
import { printWarning } from './output.ts';
import { getReadingOptions, type ReadingFlags } from './reading-options.ts';

export function createModelOption(): Option {
  return new Option('--model <name|file>', 'general (the default), book, abstract, news, or a file from train');
}

export function createCorrectionsOption(): Option {
  return new Option('--corrections <file>', 'terms to keep, drop, merge or cross-reference, one instruction per line');
}

/** Reads and validates the corrections file at `path`, if there is one. */
export async function readCorrections(path: string | undefined): Promise<string | undefined> {
  if (path === undefined) return undefined;
  const text = await readOptionFile(path, '--corrections');
  parseCorrections(text, path);
  return text;
}

async function readOptionFile(path: string, flag: string): Promise<string> {
  const text = await readFile(path, 'utf8').catch((error) => {
    const isTooLarge = error instanceof RangeError || error.code === 'ERR_STRING_TOO_LONG';
    if (isTooLarge) throw new TermwiseError('limit', `${path}: the ${flag} file is too large to load. Use a subset.`);
    throw new TermwiseError('input', `${path}: cannot read the ${flag} file (${error.code}). Check the path.`);
  });
  if (/[\0\ufffd]/.test(text))
    throw new TermwiseError('input', `${path}: the ${flag} file is not UTF-8 text. Save it as UTF-8, uncompressed.`);
  return text.replace(/^\ufeff/, '');
}

export function createSemanticOption(): Option {
  return new Option('--semantic', "also weight terms by their embeddings' similarity to the document");
}

export function createVocabularyOption(): Option {
  return new Option('--vocabulary <file>', 'assign only the concepts of this controlled vocabulary: SKOS or CSV');
}

/**
 * Reads the controlled vocabulary at `path`, if there is one, and validates it.
 * @param language That of the labels to validate; `none` for any.
 */
export async function readVocabulary(path: string | undefined, language?: Language): Promise<string | undefined> {
  if (path === undefined) return undefined;
  const text = await readOptionFile(path, '--vocabulary');
  await loadVocabulary(text, language, path);
  return text;
}

export function createLanguageOption(description = 'the language of the text'): Option {
  const details = 'an ISO 639-1 code (default: en), or none for no stemming and no stop words';
  return new Option('--language <code>', `${description}: ${details}`).choices(LANGUAGES);
}

/** Reads the documents at `paths`. An unreadable file is reported and skipped, and sets the exit code to 1. */
export function readInputDocuments(paths: string[], flags: ReadingFlags): AsyncIterable<Document> {
  return readDocuments(paths, {
    ...getReadingOptions(flags),
    onProblem: ({ message }) => {
      printWarning(message);
      process.exitCode = 1;
    },
  });
}

export function explainEmptyTerms({ by, alpha, vocabulary }: TermOptions): string {
  if (vocabulary !== undefined) return 'No label of the vocabulary occurs in it.';
  if (by === 'burst') return 'Burstiness needs a term that occurs twice.';
  return alpha === undefined ? 'The text is empty, or has only function words.' : 'No term has a P(I|k) above --alpha.';
}

export function createNoTextError(paths: string[]): TermwiseError {
  const cause = 'The input is empty, or its format contains no text.';
  return new TermwiseError('input', `${paths.join(', ')}: no text to extract terms from. ${cause}`);
}
