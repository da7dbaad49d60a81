/** Prints the accuracy of the tagger and of compromise on the treebank's test set. */
import nlp from 'compromise/two';
import { type Scan, Tag } from '../packages/ingest/src/analysis.ts';
import { readModel } from '../packages/ingest/src/model-files.ts';
import { Parser } from '../packages/ingest/src/tagging/parser.ts';
import { formatMarkdownTable } from './markdown.ts';
import { alignGoldTags, extractKeywordQueries, readTreebank, type Sentence, TEXT_VARIANTS } from './tagger/treebank.ts';

const [dataDirectory] = process.argv.slice(2);
if (!dataDirectory) throw new Error('Usage: tsx scripts/evaluate-tagger.ts <data directory with treebank/>');

const parser = new Parser(await readModel('tagger.model'), 'en');

/** Noun, proper noun, adjective, verb and adverb are the first five tags; all the rest are one class. */
const OTHER_CLASS = Tag.Adverb + 1;
const toCoarseClass = (tag: number): number => Math.min(tag, OTHER_CLASS);

/** The first row that contains one of the word's compromise tags determines its class. */
const COMPROMISE_CLASSES: [tags: string[], wordClass: number][] = [
  [['Pronoun', 'Auxiliary', 'Copula', 'Modal', 'Value', 'Particle'], OTHER_CLASS],
  [['ProperNoun', 'Month', 'WeekDay', 'Url', 'Email'], Tag.ProperNoun],
  [['Noun'], Tag.Noun],
  [['Adjective'], Tag.Adjective],
  [['Verb'], Tag.Verb],
  [['Adverb'], Tag.Adverb],
];

interface CompromiseTerm {
  tags: string[];
  offset: { start: number; length: number };
}

function tagWithCompromise({ text, tokens }: Scan): number[] {
  const sentences: { terms: CompromiseTerm[] }[] = nlp(text).json({ offset: true });
  const terms = sentences.flatMap((sentence) => sentence.terms);
  return Array.from({ length: tokens.count }, (_, token) => {
    const overlappingTerms = terms.filter(
      ({ offset }) =>
        offset.length > 0 && offset.start < tokens.end[token] && offset.start + offset.length > tokens.start[token],
    );
    const tags = overlappingTerms.at(-1)?.tags ?? [];
    return COMPROMISE_CLASSES.find(([names]) => names.some((name) => tags.includes(name)))?.[1] ?? OTHER_CLASS;
  });
}

/** Returns the accuracies of Termwise and compromise in percent: first excluding punctuation, then including it. */
function computeAccuracies(sentences: Sentence[]): string[] {
  const errorCounts = [0, 0];
  let wordCount = 0;
  let punctuationCount = 0;
  for (const sentence of sentences) {
    const scan = parser.parse(sentence.text);
    const predictions = [scan.tokens.tag, tagWithCompromise(scan)];
    alignGoldTags(sentence, scan.tokens).forEach((gold, token) => {
      if (gold < 0) {
        if (scan.tokens.tag[token] === Tag.Punctuation) punctuationCount++;
        return;
      }
      wordCount++;
      for (const [tagger, tags] of predictions.entries())
        if (toCoarseClass(tags[token]) !== toCoarseClass(gold)) errorCounts[tagger]++;
    });
  }
  return [wordCount, wordCount + punctuationCount].flatMap((total) =>
    errorCounts.map((count) => (100 * (1 - count / total)).toFixed(2)),
  );
}

const testSentences = readTreebank(dataDirectory, 'test');
const rows = Object.entries(TEXT_VARIANTS).map(([name, createVariant]) => [
  name,
  ...computeAccuracies(testSentences.map(createVariant)),
]);
rows.push(['noun phrases as queries', ...computeAccuracies(testSentences.flatMap(extractKeywordQueries))]);
console.log(
  formatMarkdownTable(
    ['Text', 'Termwise', 'compromise', 'Termwise, with punctuation', 'compromise, with punctuation'],
    rows,
  ),
);
