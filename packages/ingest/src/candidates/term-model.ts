import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { getErrorMessage, TermwiseError } from '@termwise/common';
import { Forest, type Ranker } from '../extraction/ranker.ts';
import { readModel } from '../model-files.ts';
import { computeIdf } from '../weighting/idf.ts';
import { Background, type BackgroundSize } from './background.ts';
import type { TagWeights } from './tag-weights.ts';

export const SHIPPED_MODELS = ['general', 'book', 'abstract', 'news'] as const;

/** The part of a model that searching and indexing need. */
interface SearchSection {
  tagWeights: TagWeights;
  /** The mean coverage of a content word in the training texts. */
  meanCoverage: number;
  backgroundSize: BackgroundSize;
}

/** The part of a model that only term extraction and `train --show` need. */
export interface ExtractionSection {
  ranker: Ranker;
  /** Whether the training corpus indexes people by surname only. */
  surnames: boolean;
  /** Whether the training corpus also lists terms that occur only inside other terms. */
  listsNestedTerms?: boolean;
  /** Irregular plurals, mapped to their singulars. */
  singulars: Record<string, string>;
  /** Lowercase and space-separated. */
  givenNames: string;
  /** For each pattern, its occurrence count, its count as an index term, and examples of those terms. */
  patterns: { pattern: string; seen: number; marked: number; examples: string[] }[];
  /** For a tree: marked examples of its patterns, depth first. */
  examples: string[][];
}

export type ModelParts = Pick<TermModel, 'tagWeights' | 'meanCoverage' | 'background' | 'extras'>;

/** Increment the version after adding ranker features, which an older Termwise cannot compute. */
const SIGNATURE = 'termwise term model 2';
/** Version 1 uses a prefix of the current features. */
const READABLE_SIGNATURE_PATTERN = /^termwise term model [12](?= )/;
const MODEL_REMEDY = `Set model to one of ${SHIPPED_MODELS.join(', ')}, or to a file written by "termwise train".`;

/**
 * A trained term model. Its file is text: a header with the signature and a checksum, a JSON line for searching, a
 * lazily parsed JSON line for term extraction, and the background table.
 */
export class TermModel {
  readonly tagWeights: TagWeights;
  readonly meanCoverage: number;
  readonly background: Background;
  private readonly extrasLine: Buffer;
  private parsedExtras?: ExtractionSection;
  private cachedForest?: Forest;
  private givenNames?: Set<string>;

  constructor(bytes: Uint8Array) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const weightsStart = buffer.indexOf('\n') + 1;
    const extrasStart = buffer.indexOf('\n', weightsStart) + 1;
    const tableStart = buffer.indexOf('\n', extrasStart) + 1;
    const weights: SearchSection = JSON.parse(buffer.toString('utf8', weightsStart, extrasStart));
    this.tagWeights = weights.tagWeights;
    this.meanCoverage = weights.meanCoverage;
    this.background = new Background(buffer.toString('utf8', tableStart), weights.backgroundSize);
    this.extrasLine = buffer.subarray(extrasStart, tableStart);
  }

  get extras(): ExtractionSection {
    this.parsedExtras ??= JSON.parse(this.extrasLine.toString()) as ExtractionSection;
    return this.parsedExtras;
  }

  get forest(): Forest {
    this.cachedForest ??= new Forest(this.extras.ranker);
    return this.cachedForest;
  }

  isGivenName(word: string): boolean {
    this.givenNames ??= new Set(this.extras.givenNames.split(' '));
    return this.givenNames.has(word.toLowerCase());
  }

  /** Returns the IDF of a stem or key in the background corpus. An absent `key` has a document frequency of 1. */
  getBackgroundIdf(key: string): number {
    return computeIdf(this.background.size.documents, this.background.get(key)?.documents ?? 1);
  }
}

export function encodeTermModel({ tagWeights, meanCoverage, background, extras }: ModelParts): Uint8Array {
  const weights: SearchSection = { tagWeights, meanCoverage, backgroundSize: background.size };
  const body = `${JSON.stringify(weights)}\n${JSON.stringify(extras)}\n${background.table}`;
  return Buffer.from(`${createHeader(body)}\n${body}`);
}

/**
 * Reads a term model.
 * @param nameOrPath The name of a shipped model, or the path of a file written by `train`.
 * @throws TermwiseError `not-found` if the file does not exist; `input` if it is unreadable or invalid.
 */
export async function readTermModel(nameOrPath: string): Promise<Uint8Array> {
  if ((SHIPPED_MODELS as readonly string[]).includes(nameOrPath)) return readModel(`${nameOrPath}.model`);
  const bytes = await readFile(nameOrPath).catch((error) => {
    if (error.code === 'ENOENT') throw new TermwiseError('not-found', `${nameOrPath}: no such model. ${MODEL_REMEDY}`);
    throw new TermwiseError(
      'input',
      `${nameOrPath}: the model cannot be read (${getErrorMessage(error)}). ${MODEL_REMEDY}`,
    );
  });
  checkTermModel(bytes, nameOrPath);
  return bytes;
}

/** @throws TermwiseError `input` if `bytes` are not a term model of this version. */
export function checkTermModel(bytes: Uint8Array, nameOrPath: string): void {
  const header = readHeader(bytes);
  if (!header.startsWith('termwise term model'))
    throw new TermwiseError('input', `${nameOrPath}: not a term model. ${MODEL_REMEDY}`);
  const signature = READABLE_SIGNATURE_PATTERN.exec(header)?.[0];
  if (header !== createHeader(bytes.subarray(header.length + 1), signature)) {
    const cause = signature ? 'was modified or truncated (checksum mismatch)' : 'is from another version of Termwise';
    throw new TermwiseError('input', `${nameOrPath}: the model ${cause}. Train it again.`);
  }
}

export function getModelChecksum(bytes: Uint8Array): string {
  return readHeader(bytes).replace(/.* /, '');
}

function readHeader(bytes: Uint8Array): string {
  return Buffer.from(bytes.subarray(0, 200)).toString('latin1').split('\n')[0];
}

function createHeader(body: string | Uint8Array, signature = SIGNATURE): string {
  return `${signature} ${createHash('sha256').update(body).digest('hex').slice(0, 16)}`;
}
