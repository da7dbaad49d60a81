/** The `stw` search option, which overrides the constants of the default ranking for tuning and ablation. */
import { checkOptionNames, TermwiseError } from '@termwise/common';
import type { Language } from '@termwise/ingest';
import { checkValue, defineNumber } from '../option-types.ts';
import type { SearchOptions } from '../options.ts';
import type { RankingModel } from './ranking-model.ts';
import { RANKING_MODELS } from './scoring.ts';
import { createStwModel, STW_DEFAULTS, type StwSettings } from './stw.ts';

/** The upper bounds of the fractions and the exponents. */
const MAX_VALUES: Partial<StwSettings> = { b: 1, documentShare: 1, queryShare: 1, burstiness: 4, otherLemmaFactor: 1 };

/** @throws TermwiseError `usage` for an unknown or invalid constant, or if the ranking is not `stw`. */
export function checkStwConstants({ stw, ranking = 'stw' }: SearchOptions): void {
  if (!stw) return;
  if (ranking !== 'stw') throw new TermwiseError('usage', `stw applies to the ranking stw, but ranking is ${ranking}.`);
  checkOptionNames(stw, STW_DEFAULTS, 'stw.');
  for (const [name, value] of Object.entries(stw)) {
    checkValue(`stw.${name}`, value ?? null, defineNumber(MAX_VALUES[name as keyof StwSettings]));
  }
}

/** The burstiness exponent was tuned on English, and lowered the effectiveness in every other language measured. */
const UNTAGGED_DEFAULTS: StwSettings = { ...STW_DEFAULTS, burstiness: 0 };
const UNTAGGED_MODELS = { ...RANKING_MODELS, stw: createStwModel(UNTAGGED_DEFAULTS) };

export function getRankingModel({ stw, ranking = 'stw' }: SearchOptions, language: Language): RankingModel {
  const isEnglish = language === 'en';
  if (stw) return createStwModel({ ...(isEnglish ? STW_DEFAULTS : UNTAGGED_DEFAULTS), ...stw });
  return (isEnglish ? RANKING_MODELS : UNTAGGED_MODELS)[ranking];
}
