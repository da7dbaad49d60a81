/** Returns the spelling of the lowercase `word` where a document's case is informative, if it occurs there. */
export type SpellingLookup = (word: string) => string | undefined;

/** Respells a term from a headline or a sentence start as the running text does: "surinam policy" becomes "Surinam policy". */
export function restoreCase(term: string, lookUpSpelling: SpellingLookup): string {
  return term.replace(/[^ ]+?(?='s?(?: |$)| |$)/g, (word) => lookUpSpelling(word.toLowerCase()) ?? word);
}

/** Capitalizes an all-uppercase name: "GRAHAM-MCCORMICK" becomes "Graham-McCormick", and "O'NEILL" "O'Neill". */
export function capitalizeName(name: string): string {
  return name.toLowerCase().replace(/(?<=^|[-/.]|(?:^|-)(?:mc|[od]'))\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** Bounds the search for a word that mostly occurs inside other words or at sentence starts. */
const MAX_INSPECTED_MATCHES = 20;

/** Returns a lookup that searches `text` for the word in the middle of a sentence. */
export function createSpellingLookup(text: string): SpellingLookup {
  let lowerCaseText: string | undefined;
  return (word) => {
    lowerCaseText ??= text.toLowerCase();
    let index = -1;
    for (let i = 0; i < MAX_INSPECTED_MATCHES; i++) {
      index = lowerCaseText.indexOf(word, index + 1);
      if (index < 0) break;
      const spelling = text.slice(index, index + word.length);
      // Lowercasing can change a text's length, and so shift the offsets.
      if (spelling.toLowerCase() !== word) continue;
      const before = text.slice(Math.max(0, index - 2), index);
      const after = text.slice(index + word.length, index + word.length + 2);
      if (!/[\p{Ll},]\s/u.test(before)) continue;
      if (!/^\p{L}/u.test(after)) return spelling;
      // A name retains its plural ending: "National Amusements".
      if (/^s(?!\p{L})/u.test(after)) return /^\p{Lu}\p{Ll}/u.test(spelling) ? `${spelling}s` : spelling;
    }
    return undefined;
  };
}
