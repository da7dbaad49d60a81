/** The files that the manual's examples refer to. An example that names another file needs an entry here. */
import { readFileSync } from 'node:fs';
import { createDocx, createPdf, toJsonLines } from './files.ts';

const ARTICLES = readFileSync(new URL('../../examples/flight.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line, i) => ({ ...JSON.parse(line), author: i % 2 ? 'NACA' : 'NASA', year: 1985 + 2 * i }));

/** The documents of the `.termwise` index. The examples refer to the ids "a" and "notes/stall.md". */
export const SAMPLE_DOCUMENTS = [
  ...ARTICLES,
  { id: 'a', title: 'Flutter', text: 'Flutter is a vibration of the wing.', author: 'NASA', year: 1995 },
  { ...ARTICLES[0], id: 'notes/stall.md' },
];

export const SAMPLE_TEXT = ARTICLES[0].text;

const SAMPLE_PDF = createPdf(
  ARTICLES.map(({ text }) => text.match(/\S.{0,80}(?=\s|$)/g).map((line, i) => [line, 700 - 12 * i])),
);
/** The ids have a prefix, so that indexing these records into `.termwise` causes no id conflict. */
const ARTICLE_LINES = toJsonLines(...ARTICLES.map((article) => ({ ...article, id: `record-${article.id}` })));
const LABELED_ARTICLE_LINES = toJsonLines(
  ...ARTICLES.map((article) => ({ ...article, terms: ['wing', 'stall', 'angle of attack', 'boundary layer'] })),
);

function createMarkdownFiles(directory) {
  return Object.fromEntries(ARTICLES.map(({ id, title, text }) => [`${directory}/${id}.md`, `# ${title}\n\n${text}`]));
}

function formatTopics(formatTopic) {
  return ARTICLES.map((article, i) => `${formatTopic(i + 1, article)}\n`).join('');
}

/** File contents by relative path. */
export const SAMPLE_FILES = {
  ...createMarkdownFiles('papers'),
  ...createMarkdownFiles('chapters'),
  'papers/stall.pdf': SAMPLE_PDF,
  'papers/report.docx': createDocx([['Stalls', 'Heading1'], [SAMPLE_TEXT]]),
  'paper.pdf': SAMPLE_PDF,
  'book.pdf': SAMPLE_PDF,
  'ruling.pdf': SAMPLE_PDF,
  'notes.csv': 'id,text\nslats,Slats delay the stall.\n',
  'papers.jsonl': ARTICLE_LINES,
  'abstracts.jsonl': ARTICLE_LINES,
  'indexed.jsonl': LABELED_ARTICLE_LINES,
  'test.jsonl': LABELED_ARTICLE_LINES,
  'thesaurus.csv': 'prefLabel,altLabel,uri\nAirfoils,wing,https://example.org/airfoils\n',
  'corrections.txt': 'keep: angle of attack\n',
  'topics.txt': formatTopics(
    (topicId, { title }) => `<top>\n<num> ${topicId}\n<title> ${title}\n<desc> ${title}\n</top>`,
  ),
  'qrels.txt': formatTopics((topicId, { id }) => `${topicId} 0 ${id} 1`),
  'bm25.run': formatTopics((topicId) => `${topicId} Q0 stall 1 1.0 bm25`),
  'scifact/corpus.jsonl': ARTICLE_LINES,
  'scifact/queries.jsonl': formatTopics((topicId, { title }) => JSON.stringify({ _id: `${topicId}`, text: title })),
  'scifact/qrels/test.tsv': `query-id\tcorpus-id\tscore\n${formatTopics((topicId, { id }) => `${topicId}\trecord-${id}\t1`)}`,
};
