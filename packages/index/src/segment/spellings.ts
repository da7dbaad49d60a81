import { countBits } from '../doc-set.ts';

/**
 * Forms grouped by length, each with a bit mask of its letters. An edit clears at most one bit and sets at most one,
 * so comparing two masks rejects nearly every form that is outside an edit distance.
 */
export class Spellings {
  readonly bytes: number = 0;
  /** By length: the concatenated forms, and their letter masks. */
  private readonly groups = new Map<number, { text: string; letters: Int32Array }>();

  constructor(forms: Iterable<string>) {
    const byLength: string[][] = [];
    for (const form of forms) {
      byLength[form.length] ??= [];
      byLength[form.length].push(form);
    }
    for (const [length, group] of byLength.entries()) {
      if (!group) continue;
      this.groups.set(length, { text: group.join(''), letters: new Int32Array(group.map(computeLetterMask)) });
      this.bytes += group.length * (2 * length + 4);
    }
  }

  /** Returns a superset of the forms within `maxEdits` of `word`. */
  findCandidates(word: string, maxEdits: number): string[] {
    const wordMask = computeLetterMask(word);
    const candidates: string[] = [];
    for (let length = word.length - maxEdits; length <= word.length + maxEdits; length++) {
      const group = this.groups.get(length);
      if (!group) continue;
      const { text, letters } = group;
      // An insertion removes no letter, and a deletion adds none.
      const maxRemoved = maxEdits - Math.max(0, length - word.length);
      const maxAdded = maxEdits - Math.max(0, word.length - length);
      for (let i = 0; i < letters.length; i++) {
        if (countBits(wordMask & ~letters[i]) <= maxRemoved && countBits(letters[i] & ~wordMask) <= maxAdded) {
          candidates.push(text.slice(i * length, (i + 1) * length));
        }
      }
    }
    return candidates;
  }
}

/** Returns a mask with one bit for each of a to z. Other characters map onto the same bits. */
function computeLetterMask(form: string): number {
  let letters = 0;
  for (let i = 0; i < form.length; i++) letters |= 1 << form.charCodeAt(i);
  return letters;
}
