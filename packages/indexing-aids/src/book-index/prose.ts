import { type Analyzer, Feature, TokenFlag } from '@termwise/ingest';
import type { Excerpt } from './excerpts.ts';

/** About two in five words of English prose are function words. */
const MIN_FUNCTION_WORD_RATIO = 0.15;
const MAX_SYMBOL_RATIO = 0.12;
const CODE_SYMBOLS = '={}<>|@&';

/**
 * Returns, for each offset in the excerpt, 1 if it is in a sentence of prose, and 0 if it is in a heading, a table, a
 * formula or source code.
 */
export function mapProse(analyzer: Analyzer, { text, $headings }: Excerpt): Uint8Array {
  const isProse = new Uint8Array(text.length);
  if (analyzer.language !== 'en') return isProse.fill(1);
  const { word, start, end, flags, count } = analyzer.parse(text, { headings: $headings }).tokens;
  for (let first = 0, next = 1; first < count; first = next++) {
    while (next < count && !(flags[next] & TokenFlag.SentenceStart)) next++;
    let wordCount = 0;
    let functionWordCount = 0;
    let symbolCount = 0;
    for (let token = first; token < next; token++) {
      if (flags[token] & TokenFlag.NonProse) continue;
      const features = analyzer.vocabulary.getFeatures(word[token]);
      if (!(features & Feature.Punctuation)) wordCount++;
      else if (CODE_SYMBOLS.includes(text[start[token]]) || text.startsWith(');', start[token])) symbolCount++;
      if (features & Feature.FunctionWord && !(features & Feature.AllCapitals)) functionWordCount++;
    }
    // A short sentence can lack function words: "Freud treated hysteria."
    const isShortSentence =
      wordCount > 2 && wordCount < 8 && /\p{L}[.?!]$/u.test(text.slice(end[next - 1] - 2, end[next - 1]));
    const isSentence = isShortSentence || (wordCount > 2 && functionWordCount >= MIN_FUNCTION_WORD_RATIO * wordCount);
    if (isSentence && symbolCount <= MAX_SYMBOL_RATIO * wordCount && !(flags[first] & TokenFlag.Heading))
      isProse.fill(1, start[first], end[next - 1]);
  }
  return isProse;
}
