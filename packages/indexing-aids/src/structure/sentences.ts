import type { Analyzer, TermSource, Tokens } from '@termwise/ingest';
import { detectPlainHeadings, Feature, Tag, TokenFlag } from '@termwise/ingest';

export interface Sentence {
  start: number;
  end: number;
  /** The number of words: the denominator of the density. */
  wordCount: number;
  startsParagraph: boolean;
  /** Whether it has a main clause, and is not a heading. */
  isStatement: boolean;
  /** The stem ids of its content words. */
  stems: number[];
}

const RELATIVE_PRONOUN_PATTERN = /^(?:that|which|who)$/;

export function splitSentences(analyzer: Analyzer, { text, $headings }: TermSource): Sentence[] {
  const { vocabulary } = analyzer;
  const { tokens } = analyzer.parse(text, { headings: $headings ?? detectPlainHeadings(text) });
  const sentences: Sentence[] = [];
  let relativePronounCount = 0;
  let verbGroupCount = 0;
  for (let i = 0; i < tokens.count; i++) {
    const positionFlags = tokens.flags[i];
    if (positionFlags & TokenFlag.SentenceStart) {
      relativePronounCount = 0;
      verbGroupCount = 0;
      const startsParagraph = (positionFlags & TokenFlag.ParagraphStart) !== 0;
      sentences.push({ start: tokens.start[i], end: 0, wordCount: 0, startsParagraph, isStatement: false, stems: [] });
    }
    const sentence = sentences[sentences.length - 1];
    const [word, tag] = [tokens.word[i], tokens.tag[i]];
    sentence.end = tokens.end[i];
    if (tag === Tag.Punctuation || positionFlags & TokenFlag.NonProse) continue;
    sentence.wordCount++;
    const isVerb = tag === Tag.Verb || tag === Tag.Auxiliary;
    const spelling = vocabulary.getSpelling(word);
    // Each relative pronoun takes one verb group: "an indexer that extracts terms and weights them" has no main clause.
    if (RELATIVE_PRONOUN_PATTERN.test(spelling) && sentence.wordCount > 1) relativePronounCount++;
    if (isVerb && startsFiniteVerbGroup(tokens, i, spelling)) verbGroupCount++;
    const isMainVerb = isVerb && (relativePronounCount === 0 || verbGroupCount > relativePronounCount);
    if (isMainVerb || tag === Tag.Foreign || analyzer.language !== 'en') sentence.isStatement = true;
    if (positionFlags & TokenFlag.Heading) sentence.isStatement = false;
    if (!(vocabulary.getFeatures(word) & Feature.FunctionWord))
      sentence.stems.push(vocabulary.stemIdByForm[vocabulary.getJoinedForm(word)]);
  }
  return sentences;
}

/** False for a gerund, an infinitive, a verb after an auxiliary, and the second of two coordinated verbs. */
function startsFiniteVerbGroup({ tag, flags }: Tokens, token: number, spelling: string): boolean {
  if (spelling.endsWith('ing')) return false;
  let previous = token - 1;
  while (previous >= 0 && tag[previous] === Tag.Adverb) previous--;
  if (previous < 0 || flags[previous + 1] & TokenFlag.SentenceStart) return true;
  return tag[previous] !== Tag.Auxiliary && tag[previous] !== Tag.Particle && tag[previous] !== Tag.Coordinator;
}
