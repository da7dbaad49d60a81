import { createHash } from 'node:crypto';
import { isAbsolute, join } from 'node:path';
import type { OpenOptions } from '@termwise/client';
import { getCacheDirectory } from '@termwise/embeddings';
import { type EmbeddingSettings, type Passage, type PassageEmbedder, quantizeVector } from '@termwise/query';
import { EmbeddingJournal } from './journal.ts';
import { embedTexts, getEmbeddingModel } from './model-loader.ts';

const JOURNAL_FILE = 'embeddings.journal';
/** The number of texts in one call of `embed`, after which progress is reported and saved. */
const BATCH_SIZE = 32;

export interface JobOptions {
  location: string;
  signal?: AbortSignal;
}

/** A cluster's journal is in the cache directory. An index in memory has none. */
function getJournalPath(location: string): string | undefined {
  if (isAbsolute(location)) return join(location, JOURNAL_FILE);
  return URL.canParse(location)
    ? join(getCacheDirectory(), 'journals', createHash('sha256').update(location).digest('hex'))
    : undefined;
}

/** Embeds the passages of one write, with progress. The model is loaded only if a passage is new. */
export class EmbeddingJob implements PassageEmbedder {
  private readonly settings: EmbeddingSettings;
  private readonly options: OpenOptions;
  private readonly signal?: AbortSignal;
  private readonly journal?: EmbeddingJournal;
  /** The vectors of an interrupted write. */
  private recovered = new Map<string, Int8Array>();
  private hasUsedJournal = false;
  /** The text length of each passage that is enqueued and not embedded yet, by hash. */
  private readonly pendingLengths = new Map<string, number>();
  private pendingLength = 0;
  private embeddedCount = 0;
  private embeddedLength = 0;
  private elapsedMs = 0;

  private constructor(settings: EmbeddingSettings, options: OpenOptions, { location, signal }: JobOptions) {
    this.settings = settings;
    this.options = options;
    this.signal = signal;
    const journalPath = getJournalPath(location);
    if (journalPath) this.journal = new EmbeddingJournal(journalPath, settings);
  }

  /** Runs `write` with a new job, and removes the journal once its vectors are committed. */
  static async run<T>(
    settings: EmbeddingSettings,
    options: OpenOptions,
    jobOptions: JobOptions,
    write: (embedder: PassageEmbedder) => Promise<T>,
  ): Promise<T> {
    const job = new EmbeddingJob(settings, options, jobOptions);
    if (job.journal) job.recovered = await job.journal.recover();
    const result = await write(job);
    if (job.hasUsedJournal) await job.journal?.remove();
    return result;
  }

  enqueue(passages: Passage[]): void {
    for (const { hash, text } of passages) {
      if (this.pendingLengths.has(hash) || this.recovered.has(hash)) continue;
      this.pendingLengths.set(hash, text.length);
      this.pendingLength += text.length;
    }
  }

  async embed(passages: Passage[]): Promise<Int8Array[]> {
    const vectors = new Map<string, Int8Array>();
    const missingTexts = new Map<string, string>();
    for (const { hash, text } of passages) {
      const vector = this.recovered.get(hash);
      if (vector) vectors.set(hash, vector);
      else missingTexts.set(hash, text);
    }
    this.hasUsedJournal ||= vectors.size > 0;
    const missing = [...missingTexts];
    for (let start = 0; start < missing.length; start += BATCH_SIZE) {
      for (const entry of await this.embedBatch(missing.slice(start, start + BATCH_SIZE))) vectors.set(...entry);
    }
    return passages.map(({ hash }) => vectors.get(hash) as Int8Array);
  }

  private async embedBatch(batch: [hash: string, text: string][]): Promise<[hash: string, vector: Int8Array][]> {
    this.signal?.throwIfAborted();
    const model = await getEmbeddingModel(this.settings, this.options);
    const startTime = performance.now();
    const texts = batch.map(([, text]) => text);
    const vectors = await embedTexts(model, texts, 'document');
    this.elapsedMs += performance.now() - startTime;
    const entries = batch.map(([hash], i): [string, Int8Array] => [hash, quantizeVector(vectors[i])]);
    for (const [hash, text] of batch) {
      this.embeddedCount++;
      this.embeddedLength += text.length;
      this.pendingLength -= this.pendingLengths.get(hash) ?? 0;
      this.pendingLengths.delete(hash);
    }
    // A write of one batch is cheap to repeat, and must not discard the journal of an interrupted one.
    if (this.embeddedCount + this.pendingLengths.size > BATCH_SIZE) {
      this.hasUsedJournal = true;
      await this.journal?.append(entries);
    }
    const secondsPerCharacter = this.elapsedMs / 1000 / this.embeddedLength;
    this.options.onModelProgress?.({
      stage: 'embed',
      embeddedCount: this.embeddedCount,
      totalCount: this.embeddedCount + this.pendingLengths.size,
      elapsedSeconds: this.elapsedMs / 1000,
      remainingSeconds: secondsPerCharacter * this.pendingLength,
    });
    return entries;
  }
}
