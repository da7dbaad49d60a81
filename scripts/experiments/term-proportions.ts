import { type Analyzer, isSingleNonNoun, Pattern, Slot, TAG_TYPES } from '@termwise/ingest';
import type { TermDocument } from '@termwise/training';
import { WordSlot } from '../../packages/ingest/src/candidates/tag-set.ts';
import { TagExamples } from '../../packages/training/src/learning/tag-examples.ts';
import type { PhraseStemmer } from '../../packages/training/src/learning/term-corpus.ts';
import { formatMarkdownTable } from '../markdown.ts';

/** Chapter 21: how often candidates are index terms, by pattern, function, lexical features and location. */
export function formatTermProportions(
  analyzer: Analyzer,
  documents: TermDocument[],
  stemPhrase: PhraseStemmer,
): string {
  const examples = new TagExamples(stemPhrase);
  for (const document of documents)
    examples.add(analyzer, document, { samplingRate: 1, weight: 1, includeWords: true });
  const allExamples = [...examples.marked.keys()];
  const nounPhrases = allExamples.filter((example) => !isSingleNonNoun(examples.getTag(example, Slot.Pattern)));
  const nouns = allExamples.filter((example) => examples.getTag(example, Slot.Pattern) <= Pattern.prop);

  const formatTable = (title: string, exampleIndexes: number[], slot: number): string => {
    const rows = examples
      .groupByTag(exampleIndexes, slot)
      .map((group, value) => ({ name: TAG_TYPES[slot].values[value], ...examples.summarizeExamples(group) }))
      .filter(({ seen }) => seen)
      .sort((a, b) => b.marked / b.seen - a.marked / a.seen)
      .map(({ name, marked, seen }) => [name, (marked / seen).toFixed(3), String(marked), String(seen)]);
    return `## ${title}\n\n${formatMarkdownTable([TAG_TYPES[slot].name, 'Proportion', 'Terms', 'All'], rows)}`;
  };
  return [
    formatTable('21.1 Patterns', allExamples, Slot.Pattern),
    formatTable('21.2 Syntactic functions of noun phrases', nounPhrases, Slot.Function),
    formatTable('21.3.1 Endings of single nouns', nouns, Slot.Head + WordSlot.Ending),
    formatTable('21.3.2 Proper nouns and common nouns', nouns, Slot.Pattern),
    formatTable('21.3.3-4 Uncountable nouns, and nouns not in the lexicon', nouns, Slot.Head + WordSlot.Form),
    formatTable('21.4 Location', allExamples, Slot.Location),
  ].join('\n\n');
}
