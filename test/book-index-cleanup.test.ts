import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bookIndex, bookIndexDocx, bookIndexLatex, readDocuments } from '../packages/engine/src/index.ts';
import { createTempDirectory } from './support/cli.ts';
import { writeFiles } from './support/files.ts';

function indexParagraphs(paragraphs, options = {}) {
  return bookIndex(paragraphs.join('\n\n'), { limit: 100, ...options });
}

function listHeadings({ entries }) {
  return entries.map(({ term }) => term);
}

const THESIS = [
  'A thesis',
  '# Contents',
  '1\tOve\trview\t7\n2\tCon\tclusion\t18',
  '## **Chapter 1**',
  '## Overview',
  'Katz studied the burstiness of words, and Slava was praised for it.',
  '### **1.1** Research questions',
  'We study information retrieval. It needs a weight, $w = \\frac{a}{b} \\cdot \\log n$, for words in -ogy or -bility.',
  '#### 1. The first question',
  'It was so, and Karen Sparck Jones agreed with Katz.',
  '### 1.2 Methods',
  'It was so.',
  '## Chapter 2',
  'It was not so.',
  '## **Bibliography**',
  `- [1] Katz, Slava M. 1996. Information retrieval. Academic Press, Gaithersburg.
- [2] Sparck Jones, Karen. 1972. Information retrieval, and more information retrieval. Academic Press, Gaithersburg.`,
];

test('a thesis has no entries from its contents, formulas or bibliography, and one for each person', async () => {
  const index = await indexParagraphs(THESIS);
  expect(listHeadings(index).join('|')).not.toMatch(/Press|Gaithersburg|clusion|frac|cdot|log|ogy|bility/);
  expect(listHeadings(index).filter((term) => /Katz|Slava|Jones|Karen/.test(term))).toEqual([
    'Katz, Slava M.',
    'Sparck Jones, Karen',
  ]);
  expect(index.entries.find(({ term }) => term === 'information retrieval').locators).toEqual([{ from: '1.1' }]);
});

test('coauthors have an entry each, and none as a pair', async () => {
  const index = await indexParagraphs([
    'We cite Stephen Robertson. We cite Gerard Salton. It was shown by Robertson and Salton.',
  ]);
  expect(listHeadings(index)).toEqual(['Robertson, Stephen', 'Salton, Gerard']);
});

test('sections have their printed numbers, which a numbered list does not disturb', async () => {
  const { sections } = await indexParagraphs(THESIS);
  expect(sections.slice(1).map(({ label, title }) => `${label} ${title}`)).toEqual([
    '1 Overview',
    '1.1 Research questions',
    '1.2 Methods',
    '2 Chapter 2',
  ]);
});

test('the broken lines of a scan are neither sections nor word fragments', async () => {
  const index = await indexParagraphs([
    'Introduction',
    'In this paper we study the 2-Poisson',
    'model and estimate the proba-',
    'bility of an error. The 2-Poisson model has a terminol-',
    'Methods',
    'A keyword is tested by the 2-Poisson model in the',
    'ogy of the field.',
  ]);
  expect(index.sections.map(({ title }) => title)).toEqual(['Introduction', 'Methods']);
  expect(listHeadings(index)).toContain('2-Poisson model');
  expect(listHeadings(index).filter((term) => /\b(?:proba|bility|terminol|ogy)\b/.test(term))).toEqual([]);
});

test.each([
  ['headings', '# Contents\n\n- Walruses\n- Seals\n\n## Ice\n\nThe glacier moved.'],
  ['no other heading', '# Contents\n\n- Walruses\n- Seals\n\nThe glacier moved.'],
])('a Markdown book that starts with "Contents" and has %s is indexed', async (_, markdown) => {
  const directory = writeFiles(createTempDirectory(), { 'book.md': markdown });
  expect(listHeadings(await bookIndex(readDocuments(directory)))).toEqual(['glacier']);
});

test.each(['References', 'Body Mass Index'])('a section of prose with the heading %j is indexed', async (heading) => {
  const index = await indexParagraphs(['It was so.', heading, 'It was so, and then they all looked at the glacier.']);
  expect(listHeadings(index)).toContain('glacier');
});

test("a manual's functions are entries, but its parameters, types and license are not", async () => {
  const index = await indexParagraphs([
    'void hash_update (const struct ctx *dst, size_t src_len);',
    'Call hash_update() to copy src_len bytes of the checksum table into dst.',
    'GNU Free Documentation License',
    'You may copy the cover text.',
  ]);
  expect(listHeadings(index)).toEqual(expect.arrayContaining(['hash_update', 'checksum table']));
  expect(listHeadings(index).join('|')).not.toMatch(/dst|src_len|struct|const|size_t|cover/);
});

test('coordinated and narrower subjects get "see also" references, and unrelated ones do not', async () => {
  const { entries } = await indexParagraphs([
    'We compare fission and fusion. The glacier is near the thesaurus.',
    'They know fission and fusion. The fission is old, and the fusion is new.',
    'The fission was slow, and the fusion was fast. We built an automatic thesaurus.',
  ]);
  const references = entries.filter(({ seeAlso }) => seeAlso.length).map(({ term, seeAlso }) => [term, seeAlso]);
  expect(Object.fromEntries(references)).toEqual({
    fission: ['fusion'],
    fusion: ['fission'],
    thesaurus: ['automatic thesaurus'],
  });
});

test('with a vocabulary, entries are concepts, with references from their labels and links', async () => {
  const vocabulary = `@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
    <urn:1> skos:prefLabel "Helicopters" ; skos:altLabel "Choppers", "Whirlybirds" ; skos:related <urn:2> .
    <urn:2> skos:prefLabel "Rotors" .`;
  const { entries } = await indexParagraphs(['The chopper has a rotor.', 'We saw a glacier.'], { vocabulary });
  expect(entries).toMatchObject([
    { term: 'Choppers', see: ['Helicopters'] },
    { term: 'Helicopters', uri: 'urn:1', locators: [{ from: '1' }], seeAlso: ['Rotors'] },
    { term: 'Rotors', seeAlso: ['Helicopters'] },
  ]);
});

const SAMPLE_INDEX = {
  unit: 'page',
  sections: [],
  unmatched: [],
  entries: [
    {
      term: 'R&D \\input{x} <b> 5% β',
      locators: [{ from: '3', to: '5', main: true }, { from: '9' }],
      subentries: [{ term: 'cost_of', locators: [{ from: '4' }] }],
      see: [],
      seeAlso: ['science'],
    },
  ],
};

test('LaTeX output is a theindex environment in which terms stay text', () => {
  expect(bookIndexLatex(SAMPLE_INDEX)).toContain(
    String.raw`  \item R\&D \textbackslash{}input\{x\} \textless{}b\textgreater{} 5\% \ensuremath{\beta}, \textbf{3--5}, 9. \emph{See also} science
    \subitem cost\_of, 4

\end{theindex}`,
  );
});

test("DOCX output has a paragraph in Word's index styles for each entry and subentry", async () => {
  const xml = strFromU8(unzipSync(await bookIndexDocx(SAMPLE_INDEX))['word/document.xml']);
  const paragraphs = Array.from(xml.matchAll(/<w:pStyle w:val="(Index\w+)"\/>(.*?)<\/w:p>/g), ([, style, content]) => [
    style,
    content.replace(/<[^>]*>/g, ''),
  ]);
  expect(paragraphs).toEqual([
    ['IndexHeading', 'R'],
    ['Index1', 'R&amp;D \\input{x} &lt;b&gt; 5% β, 3–5, 9. See also science'],
    ['Index2', 'cost_of, 4'],
  ]);
  expect(xml).toMatch(/<w:b\/>(?:<[^>]*>)*3–5/);
});
