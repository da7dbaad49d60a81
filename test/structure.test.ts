import { expect, test } from 'vitest';
import { extractTerms, heatMap, summarize, termStructure } from '../packages/engine/src/index.ts';
import { runTermwise } from './support/cli.ts';

const STALL_SENTENCE = 'The boundary layer separates from the swept wing when the angle of attack grows.';
const VORTEX_SENTENCE =
  'Vortex generators delay flow separation by mixing fast air into the slow region near the surface.';
const FILLER_SENTENCE = 'It was so, and then it was not as we had had it.';
const ARTICLE = {
  title: 'The boundary layer',
  text: `${STALL_SENTENCE} ${STALL_SENTENCE.replace('The', 'So the')}\n\n${FILLER_SENTENCE}\n\n${VORTEX_SENTENCE} Is a thin boundary layer better?`,
};

test('spans match their terms, and are sorted and disjoint', async () => {
  const { text, spans } = await termStructure(ARTICLE);
  const layers = spans.filter(({ term }) => term === 'boundary layer');
  expect(layers.length).toBeGreaterThan(1);
  for (const { start, end, weight } of layers) expect([text.slice(start, end), weight]).toEqual(['boundary layer', 1]);
  for (const [i, { start }] of spans.slice(1).entries()) expect(start).toBeGreaterThanOrEqual(spans[i].end);
});

test('a low-weight phrase does not mask a nested high-weight term', async () => {
  const text = `${STALL_SENTENCE} ${STALL_SENTENCE} We saw another kind of boundary layer.`;
  const { spans } = await termStructure({ ...ARTICLE, text }, { limit: 100 });
  expect(spans.at(-1).term).toBe('boundary layer');
});

test('density is weight per word, by sentence, paragraph and document', async () => {
  const { spans, sentences, paragraphs, density } = await termStructure(ARTICLE);
  const sumWeightsBefore = (offset) => spans.reduce((sum, { end, weight }) => sum + (end <= offset ? weight : 0), 0);
  expect(sentences[0].density).toBeCloseTo(sumWeightsBefore(STALL_SENTENCE.length) / 14);
  expect(paragraphs.map((paragraph) => paragraph.density > 0)).toEqual([true, false, true]);
  expect(density).toBeCloseTo(sumWeightsBefore(Infinity) / ARTICLE.text.split(/\s+/).length);
});

test('no passing mention outweighs a main topic', async () => {
  const terms = await extractTerms(
    { title: 'A new report on wings', text: `${STALL_SENTENCE} ${VORTEX_SENTENCE}` },
    { limit: 100 },
  );
  const topics = terms.map(({ topic }) => topic);
  expect(topics).toContain('passing mention');
  expect(topics.slice(topics.indexOf('passing mention'))).not.toContain('main topic');
});

test('a summary selects dense, non-redundant sentences in text order', async () => {
  const summary = await summarize(ARTICLE, { sentences: 2 });
  expect(summary.map(({ text }) => text)).toEqual([STALL_SENTENCE, VORTEX_SENTENCE]);
  expect(summary.map(({ start, end }) => ARTICLE.text.slice(start, end))).toEqual([STALL_SENTENCE, VORTEX_SENTENCE]);
});

test('a summary prefers a self-contained sentence', async () => {
  const text = `${STALL_SENTENCE.replace('.', ' (Figure 2).')}\n\n${STALL_SENTENCE.replace('The', 'This')}\n\n${STALL_SENTENCE}`;
  expect(await summarize(text, { sentences: 1 })).toMatchObject([{ start: text.lastIndexOf(STALL_SENTENCE) }]);
});

test('the heat map contains the entire text, escaped', async () => {
  const page = heatMap(
    await termStructure({ title: '<i>x</i>', text: `${STALL_SENTENCE} Wings <script>fail</script> & fall.` }),
  );
  expect(page).not.toMatch(/<script|<i>/);
  expect(page).toMatch(/<mark[^>]*>boundary layer<\/mark>/);
  expect(page.replace(/<[^>]*>/g, '')).toContain(
    `${STALL_SENTENCE} Wings &#60;script&#62;fail&#60;/script&#62; &#38; fall.`,
  );
});

test('the commands print inline weights and a summary', async () => {
  const input = ARTICLE.text;
  expect((await runTermwise(['structure', '-'], { input })).stdout).toMatch(
    /The \[boundary layer \d\.\d\d\] separates/,
  );
  const { stdout } = await runTermwise(['summarize', '-', '-n', '2', '--json'], { input });
  expect(JSON.parse(stdout).sentences).toHaveLength(2);
});

test.each([
  [['structure', '-'], '', /no text/],
  [['structure', '-'], 'of the and', /no index terms/],
  [['summarize', '-'], '', /no text/],
  [['summarize', '-', '-n', '0'], STALL_SENTENCE, /sentences must be an integer from 1 to 1000/],
])('%j on %j reports the cause of the error', async (args, input, message) => {
  expect((await runTermwise(args, { input })).stderr).toMatch(message);
});
