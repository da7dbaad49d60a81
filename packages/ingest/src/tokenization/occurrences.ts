import { limits } from '@termwise/common';
import { type Occurrences, TokenFlag, type Tokens } from '../analysis.ts';
import { ensureCapacity } from './arrays.ts';
import { truncateText } from './characters.ts';
import { MAX_PHONE_DIGITS, MIN_PHONE_DIGITS } from './code-forms.ts';
import { CompoundRole, canFormCompound } from './spaced-compounds.ts';
import type { Vocabulary } from './vocabulary.ts';
import { Feature } from './word-features.ts';

/** Unspaced text can have a line break or a zero-width space inside a word. */
const INTRAWORD_GAP = /^(?:\r?\n|\u200b)$/;
const DIGIT_GROUPS = /^\d+(?:-\d+)*$/;

/** Expands tokens to their indexed forms and positions. */
export class OccurrenceCollector {
  readonly occurrences: Occurrences = {
    count: 0,
    form: new Int32Array(256),
    position: new Int32Array(256),
    width: new Uint8Array(256),
    token: new Int32Array(256),
  };
  private readonly vocabulary: Vocabulary;

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Fills the occurrences, and returns the number of positions. */
  collect(text: string, tokens: Tokens): number {
    const { vocabulary } = this;
    this.occurrences.count = 0;
    let position = 0;
    for (let token = 0; token < tokens.count; token++) {
      const word = tokens.word[token];
      const partCount = vocabulary.getPartCount(word);
      if (partCount === 0) continue;
      const features = vocabulary.getFeatures(word);
      this.push(vocabulary.getPartForm(word, 0), position, 1, token);
      if (token + 1 < tokens.count) {
        if (features & Feature.Unspaced) this.pushBigram(text, tokens, token, position);
        else if (!(tokens.flags[token + 1] & TokenFlag.SentenceStart)) {
          this.pushSpacedCompound(word, tokens.word[token + 1], token, position);
          if (features & Feature.Letterless) this.pushPhoneNumber(tokens, token, position);
        }
      }
      if (features & Feature.HasJoins) this.pushCompound(word, token, position);
      position += partCount;
    }
    return position;
  }

  /** Pushes the joined forms of a word, and its parts after the first. */
  private pushCompound(word: number, token: number, position: number): void {
    const { vocabulary } = this;
    let part = 1;
    const pushParts = (end: number): void => {
      for (; part < end; part++) this.push(vocabulary.getPartForm(word, part), position + part, 1, token);
    };
    vocabulary.forEachJoin(word, (first, width, form) => {
      pushParts(first + 1);
      this.push(form, position + first, width, token);
    });
    pushParts(vocabulary.getPartCount(word));
  }

  private pushBigram(text: string, { word, start, end, flags }: Tokens, token: number, position: number): void {
    const { vocabulary } = this;
    const next = token + 1;
    if (!(vocabulary.getFeatures(word[next]) & Feature.Unspaced)) return;
    if (end[token] < start[next]) {
      if (flags[next] & TokenFlag.ParagraphStart || !INTRAWORD_GAP.test(text.slice(end[token], start[next]))) return;
    }
    this.pushPair(word[token], word[next], token, position);
  }

  /** Joins a number and its unit, and two words that the lexicon also has as one. */
  private pushSpacedCompound(first: number, second: number, token: number, position: number): void {
    const { vocabulary } = this;
    const firstRoles = vocabulary.getCompoundRoles(first);
    if (firstRoles === 0) return;
    const secondRoles = vocabulary.getCompoundRoles(second);
    const isCompound =
      firstRoles & CompoundRole.Number
        ? secondRoles & CompoundRole.Unit
        : canFormCompound(firstRoles, secondRoles) && vocabulary.isConcatenationInLexicon(first, second);
    if (isCompound) this.pushPair(first, second, token, position);
  }

  private pushPair(first: number, second: number, token: number, position: number): void {
    const { vocabulary } = this;
    const pair = vocabulary.forms[vocabulary.getJoinedForm(first)] + vocabulary.forms[vocabulary.getJoinedForm(second)];
    this.push(vocabulary.internForm(truncateText(pair, limits.tokenLength)), position, 2, token);
  }

  /** Joins the groups of digits from `firstToken` on, if they have the length of a telephone number: "202) 555 0142". */
  private pushPhoneNumber({ word, flags, count }: Tokens, firstToken: number, position: number): void {
    const { vocabulary } = this;
    let digits = '';
    let width = 0;
    for (let token = firstToken, isAfterGroup = false; token < count && digits.length <= MAX_PHONE_DIGITS; token++) {
      if (token > firstToken && flags[token] & TokenFlag.SentenceStart) break;
      const spelling = vocabulary.getSpelling(word[token]);
      if (DIGIT_GROUPS.test(spelling) && (spelling.length > 1 || width < 2)) {
        digits += spelling.replaceAll('-', '');
        width += vocabulary.getPartCount(word[token]);
        isAfterGroup = true;
      } else if (isAfterGroup && '()-'.includes(spelling)) isAfterGroup = false;
      else break;
    }
    const hasPhoneLength = digits.length >= MIN_PHONE_DIGITS && digits.length <= MAX_PHONE_DIGITS;
    if (hasPhoneLength && width > vocabulary.getPartCount(word[firstToken])) {
      this.push(vocabulary.internForm(digits), position, width, firstToken);
    }
  }

  private push(form: number, position: number, width: number, token: number): void {
    const { occurrences } = this;
    const index = occurrences.count++;
    if (index === occurrences.form.length) {
      for (const name of ['form', 'position', 'token'] as const)
        occurrences[name] = ensureCapacity(occurrences[name], index + 1);
      occurrences.width = ensureCapacity(occurrences.width, index + 1);
    }
    occurrences.form[index] = form;
    occurrences.position[index] = position;
    occurrences.width[index] = width;
    occurrences.token[index] = token;
  }
}
