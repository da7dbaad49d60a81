import type { OpenOptions } from '@termwise/client';
import { checkString } from '@termwise/client';
import { Analyzer, loadModels } from '@termwise/ingest';
import { computeTagWeights, type WeightedTerm } from '@termwise/query';
import { checkOpenOptions } from './setup.ts';

/**
 * Returns a query's words and multi-word terms with their tag weights, in descending order. It needs no index.
 * `model` defaults to `general`, and `language` to `en`.
 * @throws `usage` for an invalid argument; `input` for an unreadable model file.
 * @example await weighQuery('What role does Islam play in restricting women in Pakistan?');
 */
export async function weighQuery(
  query: string,
  { model, language = 'en' }: Pick<OpenOptions, 'model' | 'language'> = {},
): Promise<WeightedTerm[]> {
  checkString('query', query);
  checkOpenOptions({ language });
  return computeTagWeights(new Analyzer(await loadModels(model), language), query);
}
