import { TokenFlag, type Tokens } from '../analysis.ts';

/** Sets the location tags (Lahtinen 2000, 21.4). Requires marked boundaries. Headings do not count as paragraphs. */
export function markLocations({ flags, count }: Tokens): void {
  const setFlag = (rangeStart: number, rangeEnd: number, location: number): void => {
    for (let i = rangeStart; i < rangeEnd; i++) flags[i] |= location;
  };
  let lastStart = 0;
  let lastEnd = 0;
  for (let start = 0, end = 0; start < count; start = end) {
    let firstSentenceEnd = 0;
    let lastSentenceStart = start;
    for (end = start + 1; end < count && !(flags[end] & TokenFlag.ParagraphStart); end++) {
      if (!(flags[end] & TokenFlag.SentenceStart)) continue;
      firstSentenceEnd ||= end;
      lastSentenceStart = end;
    }
    if (flags[start] & TokenFlag.Heading) continue;
    setFlag(start, firstSentenceEnd || end, TokenFlag.FirstSentence);
    setFlag(lastSentenceStart, end, TokenFlag.LastSentence);
    if (lastEnd === 0) setFlag(start, end, TokenFlag.FirstParagraph);
    lastStart = start;
    lastEnd = end;
  }
  setFlag(lastStart, lastEnd, TokenFlag.LastParagraph);
}
