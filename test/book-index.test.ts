import { expect, test } from 'vitest';
import { bookIndex, bookIndexHtml, bookIndexMarkdown } from '../packages/engine/src/index.ts';
import { createTempDirectory, runTermwise } from './support/cli.ts';
import { createPdf, writeFiles } from './support/files.ts';

const FILLER_SENTENCE = 'It was so, and then it was not.';

/** Indexes one chapter per text, so the locators are 1, 2, 3... */
function indexChapters(texts, options = {}) {
  return bookIndex(
    texts.map((text, i) => ({ id: `${i + 1}`, text })),
    { limit: 100, ...options },
  );
}

/** Maps each heading to its formatted locators. */
function formatLocators({ entries }) {
  const formatRange = ({ from, to }) => (to ? `${from}-${to}` : from);
  return Object.fromEntries(entries.map(({ term, locators }) => [term, locators.map(formatRange).join(' ')]));
}

function runBookIndex(files, ...args) {
  return runTermwise(['book-index', ...args], { cwd: writeFiles(createTempDirectory(), files) });
}

test('entries are alphabetical, ignoring case and accents', async () => {
  const { entries } = await indexChapters([
    'The zebra saw Ethiopia. The éclair fell on an anvil. We left the eel in Bhutan.',
  ]);
  expect(entries.map(({ term }) => term)).toEqual(['anvil', 'Bhutan', 'éclair', 'eel', 'Ethiopia', 'zebra']);
});

test('plurals, hyphens and British spellings merge into one entry', async () => {
  const index = await indexChapters([
    'A data set is useful. Civilization needs a data set, and civilization grows.',
    'We kept the datasets.',
    'They studied civilisation.',
  ]);
  expect(formatLocators(index)).toMatchObject({ 'data set': '1 2', civilization: '1 3' });
  expect(Object.keys(formatLocators(index)).join()).not.toMatch(/dataset|civilisation/);
});

test('an acronym refers to its full form, which has the locators of both', async () => {
  const index = await indexChapters(['We measured the body mass index (BMI) there.', 'They doubted the BMI.']);
  expect(formatLocators(index)['body mass index (BMI)']).toBe('1 2');
  expect(index.entries.find(({ term }) => term === 'BMI').see).toEqual(['body mass index (BMI)']);
});

test('modified phrases are subentries of their head noun', async () => {
  const { entries } = await indexChapters(['Memory is frail. We tested episodic memory. They tested semantic memory.']);
  const { subentries } = entries.find(({ term }) => term === 'memory');
  expect(subentries.map(({ term }) => term)).toEqual(['episodic', 'semantic']);
});

test.each([
  ['Simone de Beauvoir wrote it. We read Beauvoir.', 'Beauvoir, Simone de'],
  ['They arrested Lee Harvey Oswald. Oswald denied it.', 'Oswald, Lee Harvey'],
  ['They chose the Virginian George Washington. George Washington agreed.', 'Washington, George'],
  ['They chose Robert Lee. Lee agreed, and we thanked General Lee.', 'Lee, Robert'],
])('%j has one person, under the surname', async (text, heading) => {
  const surname = heading.split(',')[0];
  expect(Object.keys(formatLocators(await indexChapters([text]))).filter((term) => term.includes(surname))).toEqual([
    heading,
  ]);
});

test('locations and regnal names are not inverted', async () => {
  const index = await indexChapters(['We lived in Ann Arbor. They stayed in Ann Arbor. We met King Ferdinand there.']);
  expect(Object.keys(formatLocators(index)).filter((term) => term.includes(','))).toEqual([]);
  expect(formatLocators(index)).toHaveProperty('Ann Arbor');
});

test('a bare surname resolves to the most frequent person, not the most recent', async () => {
  const sigmund = 'Sigmund Freud wrote it.';
  const index = await indexChapters([sigmund, sigmund, sigmund, 'Anna Freud wrote it.', 'We doubt Freud.']);
  expect(formatLocators(index)).toMatchObject({ 'Freud, Anna': '4', 'Freud, Sigmund': '1 2 3 5' });
});

test('heading enumerators, reference lists and the bibliography are not indexed', async () => {
  const references = ['Semple, Ellen', 'Ripley, William', 'Gerland, Georg'].map(
    (name) => `${name}. Islands. Leipzig, 1901.`,
  );
  const text = [
    'C. Competition',
    'Competition is fierce.',
    ...references,
    'References',
    'The walrus wrote it in 1871.',
  ];
  expect(Object.keys(formatLocators(await indexChapters([text.join('\n\n')])))).toEqual(['competition']);
});

test('prose that starts like a bibliography entry is still indexed', async () => {
  const index = await indexChapters([`Later, John F. Kennedy crossed the glacier (1961).\n\n${FILLER_SENTENCE}`]);
  expect(formatLocators(index)).toHaveProperty('glacier');
});

test('locators are printed section numbers, and adjacent ones form ranges', async () => {
  const glacier = 'The glacier moved.';
  const sections = [glacier, glacier, glacier, FILLER_SENTENCE, glacier].map(
    (text, i) => `## 4.${i + 1} More\n\n${text}`,
  );
  const { stdout } = await runBookIndex({ 'ice.md': `# Ice\n\n${sections.join('\n\n')}` }, 'ice.md', '--json');
  expect(formatLocators(JSON.parse(stdout)).glacier).toBe('4.1-4.3 4.5');
});

test("locators in a PDF are its printed pages' numbers", async () => {
  const lines = ['The glacier moved.', 'We crossed the glacier.', FILLER_SENTENCE, 'They feared the glacier.'];
  const pdf = createPdf(
    lines.map((line) => [[line, 400]]),
    '/PageLabels<</Nums[0<</S/D/St 41>>]>>',
  );
  const index = JSON.parse((await runBookIndex({ 'ice.pdf': pdf }, 'ice.pdf', '--json')).stdout);
  expect([index.unit, formatLocators(index).glacier]).toEqual(['page', '41-42 44']);
}, 60_000);

test.each([
  [['preface.md', 'ch2.md', 'ch10.md', 'appendix.md']],
  [['chapter-iv.md', 'chapter-v.md', 'chapter-ix.md']],
  [['chapter-one.md', 'chapter-two.md', 'chapter-three.md']],
])('chapters are read in the order %j', async (names) => {
  const files = Object.fromEntries(names.map((name) => [`book/${name}`, 'The glacier moved.']));
  const { sections } = JSON.parse((await runBookIndex(files, 'book', '--json')).stdout);
  expect(sections.map(({ source }) => source)).toEqual(Object.keys(files));
});

test('a book in another language is indexed by its words', async () => {
  const index = await indexChapters(['Die Grenzschicht löst sich ab.', 'Es ist die Grenzschicht.'], {
    language: 'none',
  });
  expect(formatLocators(index).Grenzschicht).toBe('1 2');
});

const PSYCHOLOGY_CHAPTERS = [
  'Sigmund Freud studied hysteria. Freud wrote of the body mass index (BMI). Phillis Wheatley was slow to change.',
  'Freud treated shell shock. We tested episodic memory.',
  'The trauma stayed, and the adolescent left.',
];

test('corrections keep, merge and cross-reference, and report unmatched terms', async () => {
  const corrections = `keep: slow to change\nkeep: unicorn\nmerge: adolescent -> adolescence
    see: shell shock -> trauma\nsee also: hysteria -> Freud, Sigmund\ndrop: griffin`;
  const index = await indexChapters(PSYCHOLOGY_CHAPTERS, { corrections });
  expect(formatLocators(index)).toMatchObject({
    'slow to change': '1',
    adolescence: '3',
    trauma: '2 3',
    'shell shock': '',
  });
  expect(bookIndexMarkdown(index)).toContain('- shell shock. *See* trauma');
  expect(bookIndexMarkdown(index)).toContain('- hysteria, 1. *See also* Freud, Sigmund');
  expect(index.unmatched).toEqual(['unicorn', 'griffin']);
});

test('corrections accept index headings, and dropping a person also drops the surname', async () => {
  const corrections =
    'drop: Freud, Sigmund\ndrop: body mass index (BMI)\ndrop: memory, episodic\nkeep: Wheatley, Phillis';
  const index = await indexChapters(PSYCHOLOGY_CHAPTERS, { corrections });
  expect(Object.keys(formatLocators(index)).join()).not.toMatch(/Freud|BMI|episodic|Phillis Wheatley/);
  expect(formatLocators(index)['Wheatley, Phillis']).toBe('1');
  expect(index.unmatched).toEqual([]);
});

test('dropping an entry promotes no other subject', async () => {
  const [first, ...rest] = Object.keys(formatLocators(await indexChapters(PSYCHOLOGY_CHAPTERS, { limit: 3 })));
  const corrected = await indexChapters(PSYCHOLOGY_CHAPTERS, { limit: 3, corrections: `drop: ${first}` });
  expect(Object.keys(formatLocators(corrected))).toEqual(rest.filter((term) => !first.endsWith(`(${term})`)));
});

test('user text is escaped in HTML and Markdown', async () => {
  const index = await indexChapters(PSYCHOLOGY_CHAPTERS, { corrections: 'see: <img src=x> *a* -> trauma' });
  expect(bookIndexHtml(index)).toContain('&#60;img src=x&#62;');
  expect(bookIndexHtml(index)).not.toContain('<img');
  expect(bookIndexMarkdown(index)).toContain('\\*a\\*');
});

test.each([
  ['', /no text to index/],
  ['of the and', /no index terms/],
])('a book of %j reports an error', async (text, message) => {
  const result = await runBookIndex({ 'book.txt': text }, 'book.txt');
  expect(result).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
});
