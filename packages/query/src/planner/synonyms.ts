import { TermwiseError } from '@termwise/common';
import type { Analyzer } from '@termwise/ingest';
import { listParts } from './query-terms.ts';

/** A term of the query, `stems.slice(from, to)`, that has synonyms. */
export interface SynonymMatch {
  from: number;
  to: number;
  /** The synonyms' surface text, excluding the term itself. */
  alternatives: string[];
  /** Whether the alternatives replace the term (`=>`) or are added to it. */
  replaces: boolean;
}

interface RuleTerm {
  surfaceText: string;
  /** The term's stems, separated by spaces. */
  key: string;
  length: number;
}

export class Synonyms {
  /** From a term's key to the right-hand sides of its rules. A group of equivalents shares one. */
  private readonly rules = new Map<string, RuleTerm[][]>();
  private maxTermLength = 0;

  add(inputs: RuleTerm[], outputs: RuleTerm[]): void {
    for (const { key, length } of inputs) {
      const sides = this.rules.get(key) ?? [];
      sides.push(outputs);
      this.rules.set(key, sides);
      this.maxTermLength = Math.max(this.maxTermLength, length);
    }
  }

  /** Returns the leftmost-longest terms that have rules. `stems` has one stem per position. */
  find(stems: string[]): SynonymMatch[] {
    const matches: SynonymMatch[] = [];
    for (let from = 0; from < stems.length; from++) {
      for (let to = Math.min(stems.length, from + this.maxTermLength); to > from; to--) {
        const key = stems.slice(from, to).join(' ');
        const outputs = this.rules.get(key)?.flat();
        if (!outputs) continue;
        const alternativesByKey = new Map(outputs.map((term) => [term.key, term.surfaceText]));
        const replaces = !alternativesByKey.delete(key);
        if (alternativesByKey.size > 0)
          matches.push({ from, to, alternatives: [...alternativesByKey.values()], replaces });
        from = to - 1;
        break;
      }
    }
    return matches;
  }
}

/**
 * Parses rules in Solr's format. `tv, television, telly` are equivalent; `colour, hue => color` replaces the terms
 * on the left with those on the right. Rules for one term are merged. `#` begins a comment line, and `\` escapes.
 */
export function parseSynonyms(text: string, analyzer: Analyzer): Synonyms {
  const synonyms = new Synonyms();
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const createRuleError = (cause: string): TermwiseError =>
      new TermwiseError('input', `Synonyms, line ${index + 1}: ${cause}`);
    const rule = line.trim();
    if (!rule || rule.startsWith('#')) return;
    const sides = splitRule(rule).map((side) =>
      side.map((surfaceText) => {
        const term = analyzeRuleTerm(surfaceText, analyzer);
        if (term.length === 0) throw createRuleError(`"${surfaceText}" has no word to search for. Remove it.`);
        return term;
      }),
    );
    if (sides.length > 2) throw createRuleError('there is more than one "=>". Write one rule per line.');
    if (sides.some((side) => side.length === 0) && sides.length === 2) {
      throw createRuleError('a side of "=>" is empty. Write a rule such as: colour, hue => color');
    }
    if (sides.flat().length === 1 && /[;\t|=→]|->/.test(rule)) {
      throw createRuleError(
        'there is only one term. Put commas between equivalent terms, or "=>" before a replacement.',
      );
    }
    synonyms.add(sides[0], sides[1] ?? sides[0]);
  });
  return synonyms;
}

/** Splits at `=>` and then at commas, other than escaped ones. */
function splitRule(rule: string): string[][] {
  const sides = [['']];
  for (const [piece, escaped] of rule.matchAll(/\\(.)|=>|./gsu)) {
    const side = sides[sides.length - 1];
    if (piece === '=>') sides.push(['']);
    else if (piece === ',') side.push('');
    else side[side.length - 1] += escaped ?? piece;
  }
  return sides.map((side) => side.map((term) => term.trim()).filter(Boolean));
}

function analyzeRuleTerm(surfaceText: string, analyzer: Analyzer): RuleTerm {
  const parts = listParts(analyzer, analyzer.scan(surfaceText), 'stems');
  return { surfaceText, key: parts.join(' '), length: parts.length };
}
