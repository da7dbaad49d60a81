/** Each dimension counts the words of one concept. */
const CONCEPTS = [
  ['car', 'automobile', 'vehicle'],
  ['doctor', 'physician'],
  ['cat', 'feline', 'kitten'],
  ['sea', 'ocean'],
  ['bread', 'loaf'],
  ['error', 'failure'],
];

/** A deterministic embedding model with a few synonyms. `texts` records the documents that it has embedded. */
export function createConceptModel(overrides = {}) {
  const texts = [];
  const embed = (batch, kind) => {
    if (kind === 'document') texts.push(...batch);
    return batch.map((text) => {
      const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
      return CONCEPTS.map((synonyms) => words.filter((word) => synonyms.includes(word)).length);
    });
  };
  return { name: 'concepts', dimensions: CONCEPTS.length, embed, texts, ...overrides };
}
