/** Trains the tagger on the treebank, augmented with case and punctuation variants. */
import type { Tokens } from '../../packages/ingest/src/analysis.ts';
import { type TagClassifier, tagInContext } from '../../packages/ingest/src/tagging/context.ts';
import { encodeTaggerModel } from '../../packages/ingest/src/tagging/tagger-model.ts';
import { WORD_FEATURE_COUNT, WordProfiles } from '../../packages/ingest/src/tagging/word-profiles.ts';
import { Scanner } from '../../packages/ingest/src/tokenization/scanner.ts';
import { Vocabulary } from '../../packages/ingest/src/tokenization/vocabulary.ts';
import { compileLexicon } from './compile-lexicon.ts';
import { Regression } from './regression.ts';
import { alignGoldTags, extractKeywordQueries, readTreebank, type Sentence, TEXT_VARIANTS } from './treebank.ts';

// The hyperparameters are tuned on the treebank's development set.
const EPOCH_COUNT = 4;
/** The probability of dropping a word's identity features, so that the suffix and class features generalize. */
const WORD_DROPOUT = 0.25;
/** The fraction of noun phrases that are also used as keyword query examples. */
const KEYWORD_SAMPLE_RATE = 0.5;

interface Example {
  tokens: Tokens;
  gold: number[];
}

export function trainTagger(dataDirectory: string): Uint8Array {
  const sentences = readTreebank(dataDirectory, 'train');
  const lexicon = compileLexicon(sentences);
  const vocabulary = new Vocabulary(lexicon, 'en');
  const scanner = new Scanner(vocabulary);
  const nextRandom = createSeededRandom();

  const createExample = (sentence: Sentence): Example => {
    const { tokens } = scanner.scan(sentence.text);
    const { count, word, flags, tag } = tokens;
    const copy: Tokens = {
      ...tokens,
      word: word.slice(0, count),
      flags: flags.slice(0, count),
      tag: tag.slice(0, count),
    };
    return { tokens: copy, gold: alignGoldTags(sentence, tokens) };
  };
  const examples = sentences.flatMap((sentence, i) => {
    const original = createExample(sentence);
    const augmented = [
      TEXT_VARIANTS[i % 2 ? 'lower case' : 'upper case'](sentence),
      TEXT_VARIANTS[i % 3 ? 'lower case, no punctuation' : 'title case'](sentence),
      ...extractKeywordQueries(sentence).filter(() => nextRandom() < KEYWORD_SAMPLE_RATE),
    ];
    return [original, original, ...augmented.map(createExample)];
  });

  const profiles = new WordProfiles(vocabulary, lexicon);
  const regression = new Regression();
  const rowsByHandle: Int32Array[] = [new Int32Array(0)];
  let gold: number[] = [];
  const learner: TagClassifier = {
    classifyWord(word, isCaseless) {
      const rows = new Int32Array(WORD_FEATURE_COUNT);
      profiles.fillWordRows(word, isCaseless, rows);
      return rowsByHandle.push(rows) - 1;
    },
    classifyToken(handle, contextRows, token) {
      const wordRows = rowsByHandle[handle];
      return regression.learn(nextRandom() < WORD_DROPOUT ? wordRows.subarray(2) : wordRows, contextRows, gold[token]);
    },
  };
  for (let epoch = 0; epoch < EPOCH_COUNT; epoch++) {
    for (const { item } of examples.map((item) => ({ item, key: nextRandom() })).sort((a, b) => a.key - b.key)) {
      gold = item.gold;
      tagInContext(item.tokens, profiles.getTable(), learner);
    }
  }
  return encodeTaggerModel({ lexicon, weights: new Int32Array(regression.toBytes().buffer) });
}

/** Marsaglia's xorshift with a fixed seed, which makes training deterministic. */
function createSeededRandom(): () => number {
  let state = 2463534242;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
