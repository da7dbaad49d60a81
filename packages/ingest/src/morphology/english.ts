import { stem as stemWithPorter2 } from 'porter2';
import { readModelSync } from '../model-files.ts';
import type { Morphology } from './morphology.ts';

/** The exceptions to the rules in this file. `scripts/compile-morphology.ts` writes them to `english.model`. */
export interface EnglishTables {
  /** Maps an irregular inflection or a British spelling to its American base form: "mice" to "mouse". */
  baseForms: Record<string, string>;
  /** Maps an inflection that is also another word to its base forms: "saw" to "see". Its own stem is unchanged. */
  homographs: Record<string, string[]>;
  /** Maps a form to its lemma where `removeInflection` would confuse two words: "locale" and "local". */
  lemmas: Record<string, string>;
  /** The words in -ise that have no spelling in -ize: "advise", "promise". */
  iseWords: string[];
}

/** Only forms that end in Latin letters are stemmed, so that "c++", "3.10" and other scripts are unchanged. */
const STEMMABLE_FORM = /^[a-z\d]*[a-z]{2}$/;
/**
 * Porter2 retains an s after a word with no vowel, or only a final one ("pdfs", "mp3s", "ngos"). With only two letters
 * before it, an s is usually part of the acronym ("gps", "dns"), so those plurals are listed.
 */
const ACRONYM_PLURAL = /^(?:[b-df-hj-np-tv-xz][b-df-hj-np-tv-xz\d]+[abcdf-hj-rt-xz\d]|cd|db|dj|hr|kg|lb|mp|pc|tv|vm)s$/;
const NON_PLURALS = new Set('plus thus https ftps hdfs ntfs kbps mbps gbps dbms rdbms'.split(' '));
const ISE_SUFFIX = /^((?:un|re|dis|mis|non)?)(.{2,}[b-df-hj-np-tvx-z])is(e[sdr]?|ers|ing|able|ation(?:s|al|ally)?)$/;
/** These roots are also replaced in derived words that no dictionary lists: "recolourable". */
const OUR_ROOT =
  /(arb|arm|behavi|cand|clam|col|demean|endeav|fav|ferv|flav|harb|hon|hum|lab|neighb|od|parl|rig|rum|sav|savi|splend|tum|val|vap|vig)our/;

/** The rules for -our and -ise leave this many letters unchanged. */
const MAX_PREFIX_LENGTH = 3;

/** English stemming: Porter2, applied after irregular inflections and British spellings are normalized. */
export class EnglishMorphology implements Morphology {
  readonly homographs: Map<string, string[]>;
  /** A Map, because a property lookup with a new string first searches V8's string table. */
  readonly baseForms: Map<string, string>;
  readonly lemmas: Map<string, string>;
  private readonly iseWords: Set<string>;
  private homographsByStem?: Map<string, string[]>;
  private irregularFormsByPrefix?: Map<string, string[]>;

  constructor(tables: EnglishTables) {
    this.baseForms = new Map(Object.entries(tables.baseForms));
    this.homographs = new Map(Object.entries(tables.homographs));
    this.lemmas = new Map(Object.entries(tables.lemmas));
    this.iseWords = new Set(tables.iseWords);
  }

  stem(form: string): string {
    const baseForm = this.normalizeForm(form);
    return STEMMABLE_FORM.test(baseForm) ? stemWithPorter2(baseForm) : baseForm;
  }

  getLemma(form: string): string {
    const baseForm = this.normalizeForm(form);
    return this.lemmas.get(baseForm) ?? (STEMMABLE_FORM.test(baseForm) ? removeInflection(baseForm) : baseForm);
  }

  listFormPrefixes(stem: string): string[] {
    this.irregularFormsByPrefix ??= this.invertBaseForms();
    // Stemming may change the last letter of a stem, and "dying" has the stem "die".
    const prefix = stem.slice(0, /^.ie?$/.test(stem) ? 1 : Math.max(2, Math.min(MAX_PREFIX_LENGTH, stem.length - 1)));
    const irregularForms = this.irregularFormsByPrefix.get(stem.slice(0, 2)) ?? [];
    const isIrregular = (form: string): boolean =>
      this.baseForms.get(form)?.startsWith(prefix) === true && !form.startsWith(prefix) && this.stem(form) === stem;
    return [prefix, ...irregularForms.filter(isIrregular)];
  }

  getHomographBases(form: string): string[] | undefined {
    return this.homographs.get(form);
  }

  getHomographs(form: string, stem: string): string[] | undefined {
    this.homographsByStem ??= this.invertHomographs();
    // "founder" has the stem of "found", and "lively" that of "live", but neither has their inflections.
    return this.homographsByStem.get(stem)?.filter((homograph) => this.isInflectionOf(homograph, form));
  }

  getIrregularBase(form: string): string | undefined {
    return this.baseForms.get(form);
  }

  private isInflectionOf(homograph: string, form: string): boolean {
    const lemma = this.getLemma(form);
    return this.homographs.get(homograph)?.some((baseForm) => this.getLemma(baseForm) === lemma) ?? false;
  }

  /** Returns the American base form of an irregular form, and the American spelling of any other. */
  normalizeForm(form: string): string {
    const baseForm = this.baseForms.get(form);
    if (baseForm !== undefined) return baseForm;
    if (form.endsWith('s') && ACRONYM_PLURAL.test(form)) return NON_PLURALS.has(form) ? form : form.slice(0, -1);
    if (form.endsWith('children') || form.endsWith('women')) return form.replace(/ren$/, '').replace(/men$/, 'man');
    const american = form.includes('our') ? form.replace(OUR_ROOT, '$1or') : form;
    const match = american.includes('is') && ISE_SUFFIX.exec(american);
    if (!match) return american;
    const [, prefix, root, suffix] = match;
    const isException = this.iseWords.has(`${prefix}${root}ise`) || this.iseWords.has(`${root}ise`);
    return isException ? american : `${prefix}${root}iz${suffix}`;
  }

  /** Groups the forms that start differently from their base forms by the first two letters of the base form. */
  private invertBaseForms(): Map<string, string[]> {
    const formsByPrefix = new Map<string, string[]>();
    for (const [form, baseForm] of this.baseForms) {
      if (form.startsWith(baseForm.slice(0, MAX_PREFIX_LENGTH))) continue;
      const forms = formsByPrefix.get(baseForm.slice(0, 2)) ?? [];
      formsByPrefix.set(baseForm.slice(0, 2), forms);
      forms.push(form);
    }
    return formsByPrefix;
  }

  private invertHomographs(): Map<string, string[]> {
    const homographsByStem = new Map<string, string[]>();
    for (const [homograph, baseForms] of this.homographs) {
      for (const stem of new Set(baseForms.map((baseForm) => this.stem(baseForm)))) {
        homographsByStem.set(stem, [...(homographsByStem.get(stem) ?? []), homograph]);
      }
    }
    return homographsByStem;
  }
}

/**
 * Returns a key that a word shares with its regular inflections, but not with its derivations: "univers" for
 * "universe" and "universes", "universiti" for "university". Keys are compared only between forms of one stem.
 */
export function removeInflection(form: string): string {
  // The tests of the last letter avoid running each pattern on every word.
  let key = form.endsWith('s') && /[^siu]s$|..[^aeiou]is$(?<!sis)/.test(form) ? form.slice(0, -1) : form;
  if (key.endsWith('g') || key.endsWith('d')) key = key.replace(/(?<=[aeiouy].*)(?:ing|(?<!e)ed)$|(?<=ee)d$/, '');
  while (key.endsWith('e')) key = key.slice(0, -1);
  if (key.endsWith('y')) key = `${key.slice(0, -1)}i`;
  return key.length > 1 && key.at(-1) === key.at(-2) ? key.slice(0, -1) : key;
}

let englishMorphology: EnglishMorphology | undefined;

/** Reads the shipped tables on the first call. */
export function getEnglishMorphology(): EnglishMorphology {
  englishMorphology ??= new EnglishMorphology(JSON.parse(readModelSync('english.model').toString()));
  return englishMorphology;
}
