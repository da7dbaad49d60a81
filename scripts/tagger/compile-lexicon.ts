/** Compiles compromise's word lists and the treebank's counts into the lexicon of the tagger's model. */
import nlp from 'compromise/two';
import { Tag } from '../../packages/ingest/src/analysis.ts';
import { LEXICON_FIELDS, LEXICON_SLOT_COUNT } from '../../packages/ingest/src/tagging/tagger-model.ts';
import { getLexiconKey } from '../../packages/ingest/src/tagging/word-profiles.ts';
import { foldText } from '../../packages/ingest/src/tokenization/fold.ts';
import { Lexicon, LexiconFlag } from '../../packages/ingest/src/tokenization/lexicon.ts';
import { Scanner } from '../../packages/ingest/src/tokenization/scanner.ts';
import { Vocabulary } from '../../packages/ingest/src/tokenization/vocabulary.ts';
import { alignGoldTags, type Sentence } from './treebank.ts';

interface CompromiseModel {
  one: { lexicon: Record<string, string | string[]>; abbreviations: Record<string, boolean> };
  two: { switches: Record<string, string>; uncountable: Record<string, boolean> };
}

/** The closed classes of English, excluding words that are often content words ("like", "past", "one", "mine"). */
const FUNCTION_WORDS = `a an the this that these those each every either neither some any no all both another such
  i me my myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers herself
  it its itself they them their theirs themselves who whom whose which what whoever whatever whichever
  anybody anyone anything everybody everyone everything nobody none nothing somebody someone something
  about above across after against along amid among amongst around as at before behind below beneath beside besides
  between beyond by despite down during except for from in into of off on onto out over per since through throughout
  till to toward towards under underneath unlike until up upon versus via vs with within without
  and or but nor yet so if because although though unless whereas whether while whilst than
  when whenever where wherever whereby why how there here then thus hence however therefore also not very too
  am is are was were be been being have has had having do does did can cannot could may might must shall should will
  would ought isnt arent wasnt werent hasnt havent hadnt doesnt dont didnt cant couldnt mustnt shouldnt wont wouldnt
  aint i'm i've i'll i'd we're we've we'll we'd you're you've you'll you'd he'll he'd she'll she'd it'll
  they're they've they'll they'd`.split(/\s+/);

/** Common in papers, and missing from compromise's list. */
const ADDITIONAL_ABBREVIATIONS = 'vs cf viz figs eq eqs ch chap sect ref refs ed eds vols nos ibid ca spp op'.split(
  ' ',
);

/** The minimum treebank frequencies at which a word gets identity features and a tag set. */
const MIN_IDENTITY_COUNT = 2;
const MIN_TAG_SET_COUNT = 12;

export function compileLexicon(sentences: Sentence[]): Lexicon {
  const lexicon = new Lexicon(new Int32Array(2 * LEXICON_SLOT_COUNT));
  const addFlags = (form: string, bits: number): void => lexicon.set(form, lexicon.get(form) | bits);
  const { one, two } = nlp.model() as CompromiseModel;

  const classes = new Map<string, number>();
  const visitedForms = new Set<string>();
  for (const word of Object.keys({ ...one.lexicon, ...two.switches }).sort()) {
    const form = foldText(word);
    if (!/^[a-z]+$/.test(form) || visitedForms.has(form)) continue;
    visitedForms.add(form);
    const name = Object.hasOwn(two.switches, word) ? two.switches[word] : String(one.lexicon[word]);
    const isSingular = /Singular|Name|Person|Country|City|Place|Uncountable|Adjective|Adverb/.test(name);
    const numberFlag = name.includes('Plural') ? LexiconFlag.Plural : isSingular ? LexiconFlag.Singular : 0;
    addFlags(form, (internName(classes, name) << LEXICON_FIELDS.lexiconClass.shift) | numberFlag);
  }
  for (const word of Object.keys(two.uncountable)) addFlags(word, LexiconFlag.Uncountable | LexiconFlag.Singular);
  for (const word of [...Object.keys(one.abbreviations), ...ADDITIONAL_ABBREVIATIONS])
    addFlags(foldText(word), LexiconFlag.Abbreviation);
  for (const word of FUNCTION_WORDS) addFlags(word, LexiconFlag.FunctionWord);

  const tagSets = new Map<string, number>();
  for (const [key, counts] of countTags(sentences, lexicon)) {
    const total = counts.reduce((sum, count) => sum + count);
    if (total < MIN_IDENTITY_COUNT) continue;
    const ranked = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
    const frequentTags = ranked.filter((tag) => counts[tag] >= total / 20).slice(0, 3);
    const tagSet = total >= MIN_TAG_SET_COUNT ? internName(tagSets, frequentTags.join()) : 0;
    addFlags(key, (1 << LEXICON_FIELDS.frequent.shift) | (tagSet << LEXICON_FIELDS.tagSet.shift));
  }
  return lexicon;
}

function internName(ids: Map<string, number>, name: string): number {
  if (!ids.has(name)) ids.set(name, ids.size + 1);
  return ids.get(name) as number;
}

function countTags(sentences: Sentence[], lexicon: Lexicon): Map<string, number[]> {
  const vocabulary = new Vocabulary(lexicon, 'en');
  const scanner = new Scanner(vocabulary);
  const counts = new Map<string, number[]>();
  for (const sentence of sentences) {
    const { tokens } = scanner.scan(sentence.text);
    alignGoldTags(sentence, tokens).forEach((gold, token) => {
      const word = tokens.word[token];
      // The tag of a compound is not evidence for the tag of its last part.
      if (vocabulary.getPartCount(word) > 1 && !vocabulary.getSpelling(word).endsWith('.')) return;
      const key = getLexiconKey(vocabulary, lexicon, word);
      if (!counts.has(key)) counts.set(key, new Array(Tag.Punctuation + 1).fill(0));
      (counts.get(key) as number[])[gold < 0 || vocabulary.getPartCount(word) === 0 ? Tag.Punctuation : gold]++;
    });
  }
  return counts;
}
