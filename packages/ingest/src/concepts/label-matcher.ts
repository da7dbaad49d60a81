import type { Language } from '../analysis.ts';
import { getMorphology } from '../morphology/languages.ts';
import type { Morphology } from '../morphology/morphology.ts';
import { foldText } from '../tokenization/fold.ts';
import { UNSPACED_LETTER_PATTERN } from '../tokenization/unspaced-scripts.ts';
import type { Concept } from './concept.ts';

/** One label of a concept. */
export interface Label {
  concept: Concept;
  text: string;
  /** 0 for a preferred label, 1 for another label, and 2 more for a variant derived from either. */
  priority: number;
  /** The key of the parenthesized word that distinguishes homographs: "Mercury (Planet)". */
  qualifier?: string;
}

export interface LabelMatch {
  start: number;
  end: number;
  /** Several if the text is ambiguous. */
  labels: Label[];
}

interface Word {
  key: string;
  start: number;
  end: number;
}

const SPACED_CHARACTER = `(?!${UNSPACED_LETTER_PATTERN})[\\p{L}\\p{M}\\p{N}]`;
/** An initialism, a word with its possessive ending, a paragraph break, or any other character except a hyphen. */
const WORD_PATTERN = new RegExp(
  `(?:\\p{L}\\.){2,}|(?:${SPACED_CHARACTER}|(?<=\\p{Ll})-\\r?\\n(?=\\p{Ll}))+[+#]*(?:['’]s(?!\\p{L})|(?<=s)['’])?|\\n\\s*\\n|[^\\s\\-‐‑–]\\p{M}*`,
  'gu',
);
const ACRONYM_PATTERN = /^(?:\p{Lu}\.?){1,5}$/u;
const QUALIFIED_LABEL_PATTERN = /^(.+) \(([^()]+)\)$/;

/** Finds a controlled vocabulary's labels in a text, in any inflection, case and hyphenation. */
export class LabelMatcher {
  private readonly labelsByKey = new Map<string, Label[]>();
  /** The keys of the labels' leading words. */
  private readonly prefixes = new Set<string>();
  private readonly morphology: Morphology;
  private readonly isEnglish: boolean;
  /** False for a vocabulary that is printed in uppercase, where "OIL" is not an acronym. */
  private readonly hasMixedCase: boolean;

  constructor(concepts: readonly Concept[], language: Language) {
    this.morphology = getMorphology(language);
    this.isEnglish = language === 'en';
    const uppercaseWordCount = concepts.filter(({ preferredLabel }) =>
      /^\P{Ll}*\p{Lu}{6}\P{Ll}*$/u.test(preferredLabel),
    ).length;
    this.hasMixedCase =
      uppercaseWordCount <= concepts.filter(({ preferredLabel }) => /\p{Ll}/u.test(preferredLabel)).length;
    for (const concept of concepts) {
      this.addLabel({ concept, text: concept.preferredLabel, priority: 0 });
      for (const text of [...concept.alternativeLabels, ...concept.hiddenLabels])
        this.addLabel({ concept, text, priority: 1 });
    }
  }

  /** Returns the leftmost longest matches, which do not overlap. */
  findMatches(text: string): LabelMatch[] {
    const words = this.splitWords(text);
    const matches: LabelMatch[] = [];
    for (let first = 0; first < words.length; first++) {
      const { start } = words[first];
      let match: LabelMatch | undefined;
      for (let last = first, key = words[first].key; ; key += ` ${words[++last].key}`) {
        const { end } = words[last];
        const labels = this.labelsByKey
          .get(key)
          ?.filter((label) => this.hasMatchingCase(label, text.slice(start, end)));
        if (labels?.length) [match, first] = [{ start, end, labels }, last];
        if (last + 1 === words.length || !this.prefixes.has(key)) break;
      }
      if (match) matches.push(match);
    }
    return matches;
  }

  /** Returns the keys of the words of `text`. Inflections of a word have the same key. */
  getWordKeys(text: string): string[] {
    return this.splitWords(text).map(({ key }) => key);
  }

  /** "AIDS" and "WHO" do not match "aids" and "who". */
  private hasMatchingCase({ text }: Label, matchedText: string): boolean {
    if (!this.hasMixedCase || !ACRONYM_PATTERN.test(text)) return true;
    return matchedText.replace(/\.|['’]?s$/g, '') === text.replaceAll('.', '');
  }

  private addLabel(label: Label): void {
    this.addKey(label);
    const [, text = label.text, qualifier] = QUALIFIED_LABEL_PATTERN.exec(label.text) ?? [];
    const variant = { ...label, priority: label.priority + 2, qualifier };
    if (qualifier) this.addKey({ ...variant, text });
    // "Libraries, Academic"
    const [, head, modifier] = /^([^,]+), ([^,]+)$/.exec(text) ?? [];
    if (head) this.addKey({ ...variant, text: `${modifier} ${head}` });
    // "retrieval of information"
    const words = this.isEnglish && !head ? text.split(' ') : [];
    if (words.length === 2 && !/^\p{Lu}/u.test(words[1]) && /(?:ion|ment|al|ing|sis|ance)$/.test(words[1]))
      this.addKey({ ...variant, text: `${words[1]} of ${words[0]}` });
  }

  private addKey(label: Label): void {
    const wordKeys = this.getWordKeys(label.text);
    for (let length = 1; length < wordKeys.length; length++) this.prefixes.add(wordKeys.slice(0, length).join(' '));
    // "data base" also matches "database".
    const joinedKeys = wordKeys.length === 2 ? this.getWordKeys(label.text.replace(/(?<=\p{L}{2})[ -]/u, '')) : [];
    for (const key of new Set([wordKeys.join(' '), ...(joinedKeys.length === 1 ? joinedKeys : [])]))
      if (!this.labelsByKey.get(key)?.push(label)) this.labelsByKey.set(key, [label]);
  }

  private splitWords(text: string): Word[] {
    return Array.from(text.matchAll(WORD_PATTERN), ({ 0: word, index }) => ({
      key: this.getWordKey(word),
      start: index,
      end: index + word.length,
    }));
  }

  private getWordKey(word: string): string {
    const spelling = word.replace(/(?<=\p{L})(?:['’]s?$|\.|-\s+)/gu, '');
    const form = foldText(spelling);
    const lemma = this.morphology.getLemma(this.morphology.restoreDiacritics?.(form, spelling) ?? form);
    // As subjects, "accounting" and "accounts" are different nouns, not inflections of one verb.
    return lemma + ((this.isEnglish && /(ing|ed)s?$/.exec(form)?.[1]) || '');
  }
}
