/** Rebuilds `english.model`, byte for byte: `tsx scripts/compile-morphology.ts <WordNet 3.0 dict directory>`. */
import { writeFileSync } from 'node:fs';
import { EnglishMorphology, type EnglishTables } from '../packages/ingest/src/morphology/english.ts';
import { listInflections } from './morphology/inflections.ts';
import { findAmericanSpellings, listIseWords } from './morphology/spellings.ts';
import { readWordNet } from './morphology/wordnet.ts';

/** These are also words of their own, or inflections of a rare word, but nearly always mean this base form. */
const DOMINANT_BASE_FORMS = `men man, teeth tooth, bacteria bacterium, algae alga, analyses analysis, halves half,
  shelves shelf, calves calf, thieves thief, wolves wolf, hooves hoof, buses bus, gases gas, lenses lens, skis ski,
  taxis taxi, indices index, theses thesis, biases bias, canvases canvas, went go, ate eat, feet foot, met meet,
  memoranda memorandum, oxen ox, elves elf, wives wife, chosen choose, flown fly, sang sing, sent send, shook shake,
  slain slay, dug dig, tore tear, spelt spell, businessmen businessman, linemen lineman, cocci coccus, busses bus,
  streptococci streptococcus, staphylococci staphylococcus, mycobacteria mycobacterium, clostridia clostridium,
  paramecia paramecium, candelabra candelabrum, corrigenda corrigendum, thromboses thrombosis, necroses necrosis,
  anastomoses anastomosis, chillies chili, whizzes whiz, draughts draft, focussed focus, focussing focus, focusses focus`;

/** Common words that the sources list as inflections of an obsolete or unrelated word. */
const FALSE_INFLECTIONS = new Set(
  `auspices capita cola could dive dolmen eclipses feed genus imagines limen might misses offing outing paled paraphrases
  ses should soles stamina stove synapses syringes taxes trivia tuck vases weed would`.split(/\s+/),
);

/** Inflections that have a meaning of their own, although WordNet does not list them as lowercase nouns. */
const UNLISTED_WORDS = new Set(['born', 'media']);

const [wordNetDirectory] = process.argv.slice(2);
if (!wordNetDirectory) throw new Error('Usage: tsx scripts/compile-morphology.ts <WordNet 3.0 dict directory>');

const wordNet = readWordNet(wordNetDirectory);
const { noun: nouns, verb: verbs, adj: adjectives } = wordNet.words;
const inflections = listInflections(wordNet);
const americanByBritish = findAmericanSpellings(wordNet);
const dominantBaseForms = new Map(DOMINANT_BASE_FORMS.split(/,\s+/).map((pair) => pair.split(' ') as [string, string]));
const iseWords = listIseWords(wordNet);
/** Its tables are filled in place, so that an entry is added only where the rules and earlier entries fail. */
const morphology = new EnglishMorphology({ baseForms: {}, homographs: {}, lemmas: {}, iseWords });

function toAmerican(word: string): string {
  const american = americanByBritish.get(word);
  return american === undefined ? morphology.normalizeForm(word) : toAmerican(american);
}

function hasSameStem(a: string, b: string): boolean {
  return morphology.stem(a) === morphology.stem(b);
}

function addBaseForm(form: string, baseForm: string): void {
  const isNormalized = hasSameStem(form, baseForm) && morphology.getLemma(form) === morphology.getLemma(baseForm);
  if (!isNormalized) morphology.baseForms.set(form, toAmerican(baseForm));
}

/** "locale" and "local" have one stem, and would have one lemma. */
function addLemmas(): void {
  for (const word of new Set([...nouns, ...verbs, ...adjectives])) {
    const shorterWord = word.slice(0, -1);
    const isDistinctWord = word.endsWith('e') && (adjectives.has(shorterWord) || nouns.has(shorterWord));
    if (!isDistinctWord || americanByBritish.has(word) || !hasSameStem(word, shorterWord)) continue;
    if (wordNet.synsets.some((synset) => synset.includes(word) && synset.includes(shorterWord))) continue;
    morphology.lemmas.set(word, word);
  }
}

function addInflection(form: string, baseForms: string[]): void {
  const dominantBaseForm = dominantBaseForms.get(form);
  const isWord = (nouns.has(form) || verbs.has(form) || UNLISTED_WORDS.has(form)) && !form.endsWith('ing');
  const regularBaseForm = baseForms.find((baseForm) => hasSameStem(form, baseForm));
  const primaryBaseForm = dominantBaseForm ?? (isWord ? undefined : (regularBaseForm ?? baseForms[0]));
  if (primaryBaseForm) addBaseForm(form, primaryBaseForm);
  const otherBaseForms = baseForms.filter((baseForm) => !hasSameStem(form, baseForm));
  if (otherBaseForms.length > 0) morphology.homographs.set(form, otherBaseForms);
}

for (const british of americanByBritish.keys()) addBaseForm(british, toAmerican(british));
addLemmas();
for (const [form, baseForm] of dominantBaseForms) inflections.set(form, new Set(inflections.get(form)).add(baseForm));
// WordNet derives "flown" from "flow" too.
inflections.get('flown')?.delete('flow');
for (const [form, baseForms] of inflections) if (!FALSE_INFLECTIONS.has(form)) addInflection(form, [...baseForms]);

const tables: EnglishTables = {
  baseForms: Object.fromEntries(morphology.baseForms),
  homographs: Object.fromEntries(morphology.homographs),
  lemmas: Object.fromEntries(morphology.lemmas),
  iseWords,
};
writeFileSync(new URL('../packages/ingest/models/english.model', import.meta.url), JSON.stringify(tables));
for (const [name, table] of Object.entries(tables)) console.log(`${name}: ${Object.keys(table).length} entries`);
