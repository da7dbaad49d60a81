import { foldText } from '../tokenization/fold.ts';
import type { Morphology } from './morphology.ts';

/**
 * Returns a display form of `plural` that, as a query, matches it: `singular` if it does, otherwise the irregular base
 * form ("helix", not "helice"), otherwise `plural` itself ("1960s").
 */
export function toSearchableSingular(morphology: Morphology, plural: string, singular: string): string {
  const [pluralForm, singularForm] = [foldText(plural), foldText(singular)];
  const stem = morphology.stem(singularForm);
  const isMatch =
    stem === morphology.stem(pluralForm) || morphology.getHomographs?.(singularForm, stem)?.includes(pluralForm);
  return isMatch ? singular : (morphology.getIrregularBase?.(pluralForm) ?? plural);
}
