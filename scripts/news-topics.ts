import type { TermDocument } from '@termwise/training';

/** The events of the DUC-2001 stories. Stories on one event share their terms, so a split must not separate them. */
const TOPIC_PATTERNS = [
  /\b(?:exxon|spill)/gi,
  /\bcensus/gi,
  /\beclipse/gi,
  /\b(?:shining path|sendero|guzman)/gi,
  /\bdrought/gi,
  /\bwelfare/gi,
  /\b(?:third.world|world bank|loan|microloan)/gi,
  /\btunnel/gi,
  /\bdiamond/gi,
  /\b(?:tuberculosis|tb\b)/gi,
  /\b(?:gun|handgun|second amendment|firearm)/gi,
  /\b(?:mad.cow|bse\b|spongiform)/gi,
  /\btaylor/gi,
  /\b(?:term.limit|incumben)/gi,
];

/** Returns the index of the event that a story mentions most often. Only the even ones were used in development. */
export function getNewsTopic({ text }: TermDocument): number {
  const counts = TOPIC_PATTERNS.map((pattern) => text.match(pattern)?.length ?? 0);
  return counts.indexOf(Math.max(...counts));
}
