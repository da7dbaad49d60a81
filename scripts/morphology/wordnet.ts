/** Reads the database files of WordNet 3.0. Only lowercase single words are retained. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export type PartOfSpeech = 'noun' | 'verb' | 'adj' | 'adv';

export interface WordNet {
  words: Record<PartOfSpeech, Set<string>>;
  synsets: string[][];
  /** The irregular inflections of nouns and verbs. */
  exceptions: { form: string; baseForm: string; partOfSpeech: 'noun' | 'verb' }[];
}

export function isLowerCaseWord(word: string): boolean {
  return /^[a-z]{2,}$/.test(word);
}

export function readWordNet(directory: string): WordNet {
  const readRows = (fileName: string): string[][] =>
    readFileSync(join(directory, fileName), 'utf8')
      .split('\n')
      .filter((line) => /^\S/.test(line))
      .map((line) => line.trim().split(' '));
  const synsets: string[][] = [];
  const readWords = (partOfSpeech: PartOfSpeech): Set<string> => {
    // Column 3 is the hexadecimal number of words; each word is followed by its sense id.
    const rows = readRows(`data.${partOfSpeech}`).map((row) =>
      Array.from({ length: Number.parseInt(row[3], 16) }, (_, i) => row[4 + 2 * i].replace(/\(.*/, '')).filter(
        isLowerCaseWord,
      ),
    );
    for (const row of rows) synsets.push(row);
    return new Set(rows.flat());
  };
  const words = { noun: readWords('noun'), verb: readWords('verb'), adj: readWords('adj'), adv: readWords('adv') };
  const exceptions = (['noun', 'verb'] as const).flatMap((partOfSpeech) =>
    readRows(`${partOfSpeech}.exc`).flatMap(([form, ...baseForms]) =>
      baseForms
        .filter((baseForm) => isLowerCaseWord(form) && words[partOfSpeech].has(baseForm))
        .map((baseForm) => ({ form, baseForm, partOfSpeech })),
    ),
  );
  return { words, synsets, exceptions };
}
