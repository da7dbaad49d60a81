import { TermwiseError } from '@termwise/common';
import { computeMean } from '../arithmetic.ts';
import { computeBinaryG, computeG, computeNdcg, computeNdcgAtGainLevels, computeNdcgAtRelevant } from './gain.ts';
import { computeBpref, computeInferredAveragePrecision, formatRelevanceString } from './incomplete-judgments.ts';
import {
  defineCutoffMeasure,
  defineGainMeasure,
  defineLevelMeasure,
  defineMeasure,
  defineNumberListMeasure,
  type Measure,
  type MeasureFactory,
} from './parameters.ts';
import {
  computeAveragePrecision,
  computeInterpolatedPrecision,
  computePrecision,
  computeRecall,
  computeReciprocalRank,
  computeRelativePrecision,
  computeSetAveragePrecision,
  computeSetF,
  computeUtility,
  countRelevantRetrieved,
  scaleRelevantCount,
} from './precision.ts';
import { resolveToolkitMeasure, TOOLKIT_MEASURE_NAMES } from './toolkit-names.ts';

const ELEVEN_RECALL_LEVELS = '0,.1,.2,.3,.4,.5,.6,.7,.8,.9,1';
const COUNT_MEASURES = 'runid num_q num_ret num_rel num_rel_ret';

/** Returns the measures of trec_eval's `all_trec`, in its output order. */
function createTrecFactories(): Map<string, MeasureFactory> {
  return new Map(
    Object.entries<MeasureFactory>({
      // runid and num_q describe the run, so `evaluate` sets their values.
      runid: defineMeasure(() => '', 'none'),
      num_q: defineMeasure(() => 1, 'sum'),
      num_ret: defineMeasure((r) => r.grades.length, 'sum'),
      num_rel: defineMeasure((r) => r.relevantCount, 'sum'),
      num_rel_ret: defineMeasure((r) => r.relevantRanks.length, 'sum'),
      map: defineMeasure(computeAveragePrecision),
      gm_map: defineMeasure(computeAveragePrecision, 'geometric'),
      Rprec: defineMeasure((r) => computePrecision(r, r.relevantCount)),
      bpref: defineMeasure(computeBpref),
      recip_rank: defineMeasure(computeReciprocalRank),
      iprec_at_recall: defineLevelMeasure(computeInterpolatedPrecision, ELEVEN_RECALL_LEVELS),
      P: defineCutoffMeasure(computePrecision),
      relstring: defineNumberListMeasure((r, [length]) => formatRelevanceString(r, length), '10', {
        aggregation: 'none',
      }),
      recall: defineCutoffMeasure(computeRecall),
      infAP: defineMeasure(computeInferredAveragePrecision),
      gm_bpref: defineMeasure(computeBpref, 'geometric'),
      Rprec_mult: defineLevelMeasure(
        (r, factor) => computePrecision(r, scaleRelevantCount(r, factor)),
        '.2,.4,.6,.8,1,1.2,1.4,1.6,1.8,2',
      ),
      utility: defineNumberListMeasure(computeUtility, '1,-1,0,0'),
      '11pt_avg': defineNumberListMeasure(
        // trec_eval sums in descending order of recall, and the order can change the last printed digit.
        (r, levels) =>
          computeMean(levels.toSorted((a, b) => b - a).map((level) => computeInterpolatedPrecision(r, level))),
        ELEVEN_RECALL_LEVELS,
        { isVariadic: true },
      ),
      binG: defineMeasure(computeBinaryG),
      G: defineGainMeasure(computeG),
      ndcg: defineGainMeasure(computeNdcg),
      ndcg_rel: defineGainMeasure(computeNdcgAtRelevant),
      Rndcg: defineGainMeasure(computeNdcgAtGainLevels),
      ndcg_cut: defineCutoffMeasure((r, cutoff) => computeNdcg(r, undefined, cutoff)),
      map_cut: defineCutoffMeasure(computeAveragePrecision),
      relative_P: defineCutoffMeasure(computeRelativePrecision),
      success: defineCutoffMeasure((r, cutoff) => Math.min(1, countRelevantRetrieved(r, cutoff)), '1,5,10'),
      set_P: defineMeasure((r) => computePrecision(r, r.grades.length)),
      set_relative_P: defineMeasure((r) => computeRelativePrecision(r, r.grades.length)),
      set_recall: defineMeasure((r) => computeRecall(r, Infinity)),
      set_map: defineMeasure(computeSetAveragePrecision),
      set_F: defineNumberListMeasure((r, [recallWeight]) => computeSetF(r, recallWeight), '1'),
      num_nonrel_judged_ret: defineMeasure((r) => r.grades.filter((g) => g >= 0 && g < r.relevanceLevel).length, 'sum'),
    }),
  );
}

/**
 * Resolves the arguments of `-m`. trec_eval's names, with parameters (`P.10`), as printed (`P_10`) or as sets, come
 * first, in its order. The names of ir_measures and ranx follow in the specified order.
 */
export function resolveMeasures(specifiers: string[]): Measure[] {
  const factories = createTrecFactories();
  const measureSets = new Map([
    ['official', `${COUNT_MEASURES} map gm_map Rprec bpref recip_rank iprec_at_recall P`.split(' ')],
    ['set', `${COUNT_MEASURES} utility set_P set_relative_P set_recall set_map set_F`.split(' ')],
    ['all_trec', [...factories.keys()]],
  ]);
  const parameterLists = new Map<string, string[]>();
  const toolkitMeasures: Measure[] = [];
  for (const specifier of new Set(specifiers.flatMap((name) => measureSets.get(name) ?? name))) {
    const [, name = specifier, list] = /^(.+?)(?:\.|_(?=[\d.-]))(.+)$/.exec(specifier) ?? [];
    if (factories.has(name)) parameterLists.set(name, (parameterLists.get(name) ?? []).concat(list ?? []));
    else
      toolkitMeasures.push(
        resolveToolkitMeasure(specifier) ??
          throwUnknownMeasure(specifier, [...factories.keys(), ...measureSets.keys()]),
      );
  }
  const trecMeasures = [...factories].flatMap(([name, createMeasures]) => {
    const lists = parameterLists.get(name);
    return lists ? createMeasures(name, lists) : [];
  });
  return [...trecMeasures, ...toolkitMeasures];
}

function throwUnknownMeasure(specifier: string, trecNames: string[]): never {
  throw new TermwiseError(
    'usage',
    `Unknown measure "${specifier}". Use the form nDCG@10, with one of: ${TOOLKIT_MEASURE_NAMES.join(', ')}; ` +
      `or the form ndcg_cut.10, with one of: ${trecNames.join(', ')}.`,
  );
}
