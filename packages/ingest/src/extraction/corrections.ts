import { TermwiseError } from '@termwise/common';
import { singularizeByRule } from '../candidates/singular.ts';
import { foldText } from '../tokenization/fold.ts';

/** An author's persistent corrections to the extracted terms, in the author's spelling. */
export interface Corrections {
  keep: string[];
  drop: string[];
  /** `see` is a merge that also adds a cross-reference to a book index. */
  merge: Redirection[];
  see: Redirection[];
  seeAlso: Redirection[];
}

export type Redirection = [from: string, to: string];

const INSTRUCTION_PATTERN = /^(keep|drop|merge|see[\s-]+also|see)(?:\s*:|\s)\s*(\S.*)$/i;
const ARROW_PATTERN = /->|=>|→/;
const USAGE_HINT =
  'Write "keep: term", "drop: term", "merge: term -> term", "see: term -> term" or "see also: term -> term".';

/**
 * Parses a corrections file: one instruction per line. Lines that start with `#` are comments.
 * @param sourceName The file name to use in error messages.
 * @throws TermwiseError with code `input` if a line is not a valid instruction.
 * @example parseCorrections('drop: example\nmerge: Marx -> Karl Marx').merge; // [['Marx', 'Karl Marx']]
 */
export function parseCorrections(text = '', sourceName = 'The corrections'): Corrections {
  const corrections: Corrections = { keep: [], drop: [], merge: [], see: [], seeAlso: [] };
  for (const [i, rawLine] of text.split(/\r\n?|\n/).entries()) {
    const line = rawLine.trim();
    if (!line || line.startsWith('#')) continue;
    const [, keyword = '', operands = ''] = INSTRUCTION_PATTERN.exec(line) ?? [];
    const operation = keyword.toLowerCase();
    const terms = operands.split(ARROW_PATTERN).map(stripQuotes);
    const isUnary = operation === 'keep' || operation === 'drop';
    if (!operation || terms.length !== (isUnary ? 1 : 2) || !terms.every(normalizeTerm)) {
      throw new TermwiseError(
        'input',
        `${sourceName}, line ${i + 1}: "${line.slice(0, 80)}" is not a valid instruction. ${USAGE_HINT}`,
      );
    }
    if (isUnary) corrections[operation].push(terms[0]);
    else corrections[operation === 'merge' || operation === 'see' ? operation : 'seeAlso'].push([terms[0], terms[1]]);
  }
  return corrections;
}

/** Normalizes case, accents, hyphens, possessives and plurals, so that spelling variants compare equal. */
export function normalizeTerm(term: string): string {
  const words = foldText(term).match(/[\p{L}\p{M}\p{N}]+(?:'s|[+#]+)?/gu) ?? [];
  return words.map((word) => singularizeByRule(word.replace(/'s$/, ''))).join(' ');
}

function stripQuotes(term: string): string {
  return term
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^["“](.*)["”]$/, '$1');
}
