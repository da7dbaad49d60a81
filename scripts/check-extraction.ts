/**
 * Checks that the words of PDF and HTML files are searchable. The reference text is what pdftotext prints, or what
 * Chromium shows in the body, without navigation. Each of its words is searched for as written.
 *
 *   tsx scripts/check-extraction.ts <file>...
 *
 * It needs pdftotext and Chromium on PATH, or Chromium at $CHROMIUM.
 */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { importBuiltLibrary } from './build-output.ts';
import { formatMarkdownTable } from './markdown.ts';
import { createTempDirectory } from './peers/corpus.ts';

const MIN_SEARCHABLE_SHARE = 0.99;
const NAVIGATION_SELECTOR = 'nav, footer, [role=navigation], .navheader, .navfooter';
const MAX_LISTED_WORDS = 6;

const files = process.argv.slice(2);
if (files.length === 0) throw new Error('Usage: check-extraction.ts <file>...');
const { indexFiles, openIndex } = await importBuiltLibrary();
let browser: Browser | undefined;

async function readReferenceText(file: string): Promise<string> {
  if (file.endsWith('.pdf')) return execFileSync('pdftotext', ['-q', file, '-'], { encoding: 'utf8', maxBuffer: 1e9 });
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser ??= await chromium.launch({ executablePath });
  const page = await browser.newPage({ offline: true, javaScriptEnabled: false });
  await page.goto(pathToFileURL(file).href);
  const text = await page.evaluate((selector) => {
    for (const element of document.querySelectorAll(selector)) element.remove();
    // biome-ignore lint/performance/useDomNodeTextContent: the reference is the rendered text
    return document.body.innerText;
  }, NAVIGATION_SELECTOR);
  await page.close();
  return text;
}

/** Words are the sequences of at least two letters between spaces, with surrounding punctuation removed. */
function countWords(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const token of text.split(/\s+/)) {
    const word = /^\p{P}*(\p{L}{2,40})\p{P}*$/u.exec(token)?.[1].toLowerCase();
    if (word) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

async function checkFile(file: string) {
  const counts = countWords(await readReferenceText(file));
  const index = await openIndex(join(createTempDirectory(), 'index'), { threads: 0 });
  await indexFiles(index, file, { onProblem: ({ message }) => console.warn(message) });
  const missingWords: string[] = [];
  for (const word of counts.keys()) {
    const { hits } = await index.search(`"${word}"`, { limit: 1, snippets: false, typos: false });
    if (hits.length === 0) missingWords.push(word);
  }
  await index.close();
  const sumCounts = (words: string[]): number => words.reduce((sum, word) => sum + (counts.get(word) ?? 0), 0);
  return {
    file,
    wordCount: sumCounts([...counts.keys()]),
    missingCount: sumCounts(missingWords),
    distinctCount: counts.size,
    missingWords,
  };
}

const results: Awaited<ReturnType<typeof checkFile>>[] = [];
for (const [i, file] of files.entries()) {
  console.warn(`${i + 1}/${files.length} ${file}`);
  results.push(await checkFile(file));
}
await browser?.close();

const formatShare = (missingCount: number, count: number): string =>
  `${(100 * (1 - missingCount / count)).toFixed(2)} %`;
const sumResults = (getValue: (result: (typeof results)[number]) => number): number =>
  results.reduce((sum, result) => sum + getValue(result), 0);
const rows = results.map(({ file, wordCount, missingCount, distinctCount, missingWords }) => [
  file,
  String(wordCount),
  formatShare(missingCount, wordCount),
  formatShare(missingWords.length, distinctCount),
  missingWords.slice(0, MAX_LISTED_WORDS).join(' '),
]);
const totalCount = sumResults(({ wordCount }) => wordCount);
rows.push([
  'All',
  String(totalCount),
  formatShare(
    sumResults(({ missingCount }) => missingCount),
    totalCount,
  ),
  formatShare(
    sumResults(({ missingWords }) => missingWords.length),
    sumResults(({ distinctCount }) => distinctCount),
  ),
  '',
]);
console.log(formatMarkdownTable(['File', 'Words', 'Searchable', 'Of distinct words', 'Missing'], rows));
if (results.some(({ wordCount, missingCount }) => 1 - missingCount / wordCount < MIN_SEARCHABLE_SHARE))
  process.exitCode = 1;
