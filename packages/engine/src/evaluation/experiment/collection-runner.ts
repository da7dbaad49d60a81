import type { OpenOptions, SearchIndex } from '@termwise/client';
import { encodeKeys, type Fold, fuseRuns, type Run, sortByScore } from '@termwise/eval';
import { runTopics } from '../run-topics.ts';
import type { Collection } from './collection.ts';
import { openCollectionIndex } from './collection-index.ts';
import type { SystemDefinition } from './definition.ts';
import { readCommandRun, readRunFile } from './external-runs.ts';
import { applyParameters } from './grid.ts';
import type { Workspace } from './workspace.ts';

/** Produces the runs of systems on one collection. It keeps their indexes open until `close`. */
export class CollectionRunner {
  /** The open indexes, by their JSON-encoded options. */
  readonly indexes = new Map<string, SearchIndex>();
  private readonly runsByName = new Map<string, Run>();

  /** @param foldsBySystem The folds of each tuned system that `getRun` is called for, on all collections. */
  constructor(
    private readonly workspace: Workspace,
    readonly collection: Collection,
    private readonly systems: SystemDefinition[],
    private readonly depth: number,
    private readonly foldsBySystem = new Map<string, Fold[]>(),
  ) {}

  /** Returns the run of a named system. A tuned system ranks each topic with the parameters of the topic's fold. */
  async getRun(name: string): Promise<Run> {
    const cached = this.runsByName.get(name);
    if (cached) return cached;
    const system = this.systems.find((other) => other.name === name) as SystemDefinition;
    this.workspace.options.onProgress?.(`${this.collection.name}: ${name}`);
    const topics = system.grid ? await this.rankFolds(system) : (await this.createRun(system)).topics;
    const run = { name: system.label ?? name, topics };
    this.runsByName.set(name, run);
    return run;
  }

  /**
   * Creates the run of a system that has no grid.
   * @param topicIds Restricts the run to these topics.
   */
  async createRun(system: SystemDefinition, depth = this.depth, topicIds?: Set<string>): Promise<Run> {
    const { workspace, collection } = this;
    const { name, run: runPath, command, fuse, fusion } = system;
    const isSelected = (topic: string): boolean => topicIds?.has(topic) ?? true;
    const restrictRun = ({ topics }: Run): Run => {
      const selected = [...encodeKeys(topics)].filter(([topic]) => isSelected(topic));
      return {
        name,
        topics: new Map(selected.map(([topic, scores]) => [topic, new Map(sortByScore(scores).slice(0, depth))])),
      };
    };
    if (runPath) return restrictRun(await readRunFile(workspace, collection, runPath));
    if (command) return restrictRun(await readCommandRun(workspace, collection, command));
    if (fuse) {
      const inputs: Run[] = [];
      for (const inputName of fuse) inputs.push(await this.getRun(inputName));
      return restrictRun(fuseRuns(inputs, { ...fusion, depth }));
    }

    const rerank = system.rerank ? await this.getRun(system.rerank) : undefined;
    const { options } = await workspace.resolveModelPaths(system.search ?? {});
    const topics = collection.topics.filter(({ id }) => isSelected(id));
    const onWarning = (message: string): void => workspace.reportWarning(`${collection.name}: ${name}: ${message}`);
    const run: Run = { name, topics: new Map() };
    const index = await this.getIndex(system.index);
    for await (const [topic, scores] of runTopics(index, topics, { ...options, depth, rerank, onWarning })) {
      run.topics.set(topic, scores);
    }
    return run;
  }

  async getIndex(options: OpenOptions = {}): Promise<SearchIndex> {
    const key = JSON.stringify(options);
    const index = this.indexes.get(key) ?? (await openCollectionIndex(this.workspace, this.collection, options));
    this.indexes.set(key, index);
    return index;
  }

  async close(): Promise<void> {
    for (const index of this.indexes.values()) await index.close();
  }

  private async rankFolds(system: SystemDefinition): Promise<Run['topics']> {
    const topics: Run['topics'] = new Map();
    for (const fold of this.foldsBySystem.get(system.name) ?? []) {
      if (fold.collection !== this.collection.name) continue;
      const run = await this.createRun(applyParameters(system, fold.parameters), this.depth, new Set(fold.topics));
      for (const [topic, scores] of run.topics) topics.set(topic, scores);
    }
    return topics;
  }
}

/** Calls `operation` with `runner`, and then closes it. */
export async function withRunner<T>(
  runner: CollectionRunner,
  operation: (runner: CollectionRunner) => Promise<T>,
): Promise<T> {
  try {
    return await operation(runner);
  } finally {
    await runner.close();
  }
}
