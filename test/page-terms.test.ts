import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { indexFiles } from '../dist/lib/index.js';
import { describeInBrowser, expectTexts, getHitTitles, getLink, openPage } from './support/browser.ts';
import { startTestServer } from './support/server.ts';

/** Set TERMWISE_TEST_COLLECTION to crawl other files. */
const COLLECTION_PATH = process.env.TERMWISE_TEST_COLLECTION ?? fileURLToPath(new URL('../examples', import.meta.url));

/** Runs in the page, because a round trip for each step would take most of the time. Returns the inconsistencies. */
async function crawlPage([ids, query]) {
  const selectAll = (selector) => [...document.querySelectorAll(selector)];
  const parseCount = (text) => Number(/\d[\d,]*/.exec(text ?? '')?.[0].replaceAll(',', '') ?? 0);
  const waitUntilLoaded = async () => {
    do await new Promise((resolve) => setTimeout(resolve, 2));
    while (document.querySelector('[aria-busy="true"]'));
  };
  const followLink = async (href) => {
    const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
    link.click();
    link.remove();
    await waitUntilLoaded();
  };
  const getStatusCount = () => parseCount(document.querySelector('main [role=status]').textContent);
  const problems = [];
  const counts = { entries: 0, facetValues: 0, heatMapTerms: 0 };

  for (const letter of 'abcdefghijklmnopqrstuvwxyz#') {
    await followLink(`?view=index&letter=${encodeURIComponent(letter)}`);
    const entries = selectAll('.term-list li').map((item) => [
      item.firstChild.getAttribute('href'),
      parseCount(item.lastChild.textContent),
    ]);
    for (const [href, count] of entries) {
      await followLink(href);
      if (getStatusCount() !== count) problems.push(`${href}: listed ${count}, found ${getStatusCount()}`);
      counts.entries++;
    }
  }

  const openFacets = async () => {
    await followLink(`?q=${query}`);
    for (const button of selectAll('.facet [aria-expanded=false]')) button.click();
    await waitUntilLoaded();
    return selectAll('.facet li');
  };
  for (const i of (await openFacets()).keys()) {
    const item = (await openFacets())[i];
    const [label, count] = [item.textContent, parseCount(item.querySelector('.numeric-value').textContent)];
    item.querySelector('input, a').click();
    await waitUntilLoaded();
    if (getStatusCount() !== count) problems.push(`facet ${label}: found ${getStatusCount()}`);
    counts.facetValues++;
  }

  for (const id of ids) {
    await followLink(`?${new URLSearchParams({ doc: id })}`);
    for (const href of new Set(selectAll('.prose a, .topics a').map((link) => link.getAttribute('href')))) {
      await followLink(href);
      const listedIds = selectAll('.hit h2 a').map((link) => new URL(link.href).searchParams.get('doc'));
      if (!listedIds.includes(id)) problems.push(`${href}: does not list its document`);
      counts.heatMapTerms++;
    }
  }
  return { problems, counts };
}

describeInBrowser('terms on the page', () => {
  it('every A-Z entry, facet value and heat-map term leads to its count and its document', {
    timeout: 900_000,
  }, async () => {
    const server = await startTestServer([]);
    await indexFiles(server.index, COLLECTION_PATH);
    const ids = [];
    for await (const { id } of server.index.export()) ids.push(id);
    const [{ value: commonTerm }] = (await server.index.search('', { facets: ['$terms'] })).facets.$terms;
    const page = await openPage(server);
    await page.locator('.term-list a').first().waitFor();
    const { problems, counts } = await page.evaluate(crawlPage, [ids, commonTerm]);
    expect(problems.join('\n')).toBe('');
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(10);
  });

  it('lists exactly the documents that have a term, in any inflection', async () => {
    const texts = {
      Schools: 'Many schoolchildren drank water with PCBs at the University of Vienna.',
      Travel: 'Vienna has a zoo. Graz has a university.',
      ...Object.fromEntries(
        Array.from({ length: 12 }, (_, i) => [`Report ${i}`, 'PCB levels. The PCB ban covers each PCB.']),
      ),
    };
    const server = await startTestServer(Object.entries(texts).map(([id, text]) => ({ id, text })));
    const page = await openPage(server, '/?doc=Schools');
    for (const surfaceForm of ['schoolchildren', 'PCBs', 'University of Vienna']) {
      await page.locator('.prose a', { hasText: surfaceForm }).click();
      await expectTexts(getHitTitles(page)).toContain('Schools');
      if (surfaceForm !== 'University of Vienna') await page.goBack();
    }
    await expectTexts(getHitTitles(page)).toEqual(['Schools']);
    await expectTexts(page.getByRole('complementary').getByRole('link')).not.toEqual([]);
    await getLink(page, 'Every mention: 1 document').click();
    await page.getByText('1 result').waitFor();
  });

  it('lists one-document terms under Z in a collection of over 20,000 terms', async () => {
    const createName = (n) =>
      `B${[...n.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join('')}ox`;
    const documents = Array.from({ length: 5200 }, (_, i) => {
      const sentences = [0, 1, 2, 3].map((j) => `We saw ${createName(1000 + 4 * i + j)}.`);
      return { id: `d${i}`, text: sentences.join(' ') };
    });
    const server = await startTestServer([...documents, { id: 'z', text: 'We saw a zeppelin.' }]);
    expect((await server.index.browse({ offset: 20_000, limit: 1 })).length).toBe(1);
    const page = await openPage(server, '/?view=index&letter=z');
    await expectTexts(page.locator('.term-list a')).toEqual(['zeppelin']);
  });
});
