export interface FuzzyMatch {
  form: string;
  distance: number;
}

/** Returns the default maximum edit distance for a word of this length. */
export function getDefaultMaxEdits(word: string): number {
  return word.length < 3 ? 0 : word.length < 6 ? 1 : 2;
}

/** Returns the `forms` within Damerau-Levenshtein distance `maxEdits` of `word`. A transposition is one edit. */
export function findFuzzyMatches(word: string, maxEdits: number, forms: Iterable<string>): FuzzyMatch[] {
  const rows = [0, 1, 2].map(() => new Int32Array(word.length + 1));
  const matches: FuzzyMatch[] = [];
  for (const form of forms) {
    const distance = computeEditDistance(word, form, maxEdits, rows);
    if (distance <= maxEdits) matches.push({ form, distance });
  }
  return matches;
}

/** Dynamic programming over three rolling rows. Returns early once an entire row exceeds `maxEdits`. */
function computeEditDistance(word: string, form: string, maxEdits: number, rows: Int32Array[]): number {
  for (let i = 0; i <= word.length; i++) rows[0][i] = i;
  for (let rowIndex = 1; rowIndex <= form.length; rowIndex++) {
    const [row, previousRow, secondPreviousRow] = [
      rows[rowIndex % 3],
      rows[(rowIndex + 2) % 3],
      rows[(rowIndex + 1) % 3],
    ];
    const code = form.charCodeAt(rowIndex - 1);
    row[0] = rowIndex;
    let rowMinimum = rowIndex;
    for (let i = 1; i <= word.length; i++) {
      const letter = word.charCodeAt(i - 1);
      let cell = Math.min(previousRow[i] + 1, row[i - 1] + 1, previousRow[i - 1] + (letter === code ? 0 : 1));
      if (i > 1 && rowIndex > 1 && word.charCodeAt(i - 2) === code && letter === form.charCodeAt(rowIndex - 2)) {
        cell = Math.min(cell, secondPreviousRow[i - 2] + 1);
      }
      row[i] = cell;
      rowMinimum = Math.min(rowMinimum, cell);
    }
    if (rowMinimum > maxEdits) return rowMinimum;
  }
  return rows[form.length % 3][word.length];
}
