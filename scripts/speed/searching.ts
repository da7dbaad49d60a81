import type { Corpus, Peer, Timings, Trial, TrialResult } from '../peers/peer.ts';
import type { QueryLog } from './query-logs.ts';
import { computeMedian } from './report.ts';

const WARM_UP_QUERY_COUNT = 1000;

/** The modes have disjoint ranges of each log, so that no process is timed on a query that it has seen. */
const MODES = {
  top10: { depth: 10, snippets: false, range: [WARM_UP_QUERY_COUNT, 3500] },
  top1000: { depth: 1000, snippets: false, range: [3500, 5000] },
  snippets: { depth: 10, snippets: true, range: [5000, 6000] },
};

export type Mode = keyof typeof MODES;

export interface SearchPlan {
  corpus: Corpus;
  logs: QueryLog[];
  warmUpSeconds: number;
  /** The number of processes for each system. */
  repetitions: number;
}

/** The timings of several systems on the same trials. */
export class SearchMeasurement {
  private readonly modes: Mode[];
  private readonly timingsBySystem = new Map<string, Timings[]>();

  private constructor(modes: Mode[]) {
    this.modes = modes;
  }

  /** Each repetition starts a new process, and the systems alternate, so that drift affects them equally. */
  static async run(
    systems: Record<string, Peer>,
    { corpus, logs, warmUpSeconds, repetitions }: SearchPlan,
    modes: Mode[],
    overrides: Partial<Trial> = {},
  ): Promise<SearchMeasurement> {
    const trials = logs.flatMap(({ queries }) =>
      modes.map((mode): Trial => {
        const { depth, snippets, range } = MODES[mode];
        const warmUpQueries = queries.slice(0, WARM_UP_QUERY_COUNT);
        return { depth, snippets, warmUpSeconds, warmUpQueries, queries: queries.slice(...range), ...overrides };
      }),
    );
    const measurement = new SearchMeasurement(modes);
    for (let repetition = 0; repetition < repetitions; repetition++) {
      for (const [key, system] of Object.entries(systems)) {
        console.error(`${system.name}: searching, ${repetition + 1} of ${repetitions}`);
        const timings = await system.runTrials(corpus, trials);
        measurement.timingsBySystem.set(key, [...(measurement.timingsBySystem.get(key) ?? []), timings]);
      }
    }
    return measurement;
  }

  /** Returns each system's median rate, by system key. */
  getRates(
    mode: Mode,
    logIndex: number,
    getRate = ({ queriesPerSecond }: TrialResult): number => queriesPerSecond,
  ): Record<string, number> {
    const trialIndex = logIndex * this.modes.length + this.modes.indexOf(mode);
    return this.computeMedians(({ trials }) => getRate(trials[trialIndex]));
  }

  computeMedians(getFigure: (timings: Timings) => number): Record<string, number> {
    return Object.fromEntries(
      [...this.timingsBySystem].map(([key, timings]) => [key, computeMedian(timings.map(getFigure))]),
    );
  }
}
