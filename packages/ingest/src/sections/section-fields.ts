import type { Tokens } from '../analysis.ts';
import type { Analyzer } from '../analyzer.ts';
import { Feature } from '../tokenization/word-features.ts';

/**
 * The fields that repeat a document's headings and title for the sections they apply to. Their words add to a score,
 * but count toward no frequency or length. A document with one section has none.
 */
export const SECTION_FIELDS = {
  /** The headings that lie in the section. */
  heading: '$heading',
  /** The enclosing headings that lie before the section. */
  parents: '$parents',
  /** The document's title, in each section but the first, which has the `title` field itself. */
  title: '$title',
} as const;

/** A field of the first of several sections, whose only term is the whole title, as a multi-word term. */
export const WHOLE_TITLE_FIELD = '$wholeTitle';

export function isSectionField(name: string): boolean {
  return name === SECTION_FIELDS.heading || name === SECTION_FIELDS.parents || name === SECTION_FIELDS.title;
}

/** Returns the stem ids of the term of `WHOLE_TITLE_FIELD`: one for each content word. */
export function listTitleStems({ vocabulary }: Analyzer, tokens: Tokens): number[] {
  const stems: number[] = [];
  for (let token = 0; token < tokens.count; token++) {
    const form = vocabulary.getJoinedForm(tokens.word[token]);
    const isFunctionWord = vocabulary.getFeatures(tokens.word[token]) & Feature.FunctionWord;
    if (form >= 0 && !isFunctionWord) stems.push(vocabulary.stemIdByForm[form]);
  }
  return stems;
}
