import { expect, it } from 'vitest';
import {
  describeInBrowser,
  expectTexts,
  getCheckbox,
  getHitTitles,
  getLink,
  getSearchBox,
  openPage,
  PHONE,
  pollPage,
  waitUntilLoaded,
} from './support/browser.ts';
import { PAPERS, startTestServer } from './support/server.ts';

const KITES = Array.from({ length: 40 }, (_, i) => ({
  id: `${i}`,
  title: `Kite ${i}`,
  text: `A kite. ${PAPERS[i % 4].text}`,
  color: i < 2 ? 'red' : 'blue',
  maker: `Maker ${i % 5}`,
  shape: `Shape ${i % 4}`,
  year: 1960 + i,
  date: `2020-${String(1 + (i % 12)).padStart(2, '0')}-${10 + (i % 17)}`,
}));

describeInBrowser('searching on the page', () => {
  it('shows the same results on Enter as while typing, and repeats an unchanged query', async () => {
    const server = await startTestServer();
    const page = await openPage(server);
    await getSearchBox(page).fill('nozz');
    await expectTexts(getHitTitles(page)).toEqual(['Rocket nozzles']);
    await server.index.add([{ id: 'new', title: 'New', text: 'An old nozzle.' }]);
    await getSearchBox(page).press('Enter');
    await expectTexts(getHitTitles(page)).toEqual(['Rocket nozzles', 'New']);
    await expectTexts(page.locator('.footer span')).toEqual([expect.stringContaining('5 documents')]);
  });

  it('shows how a query was read: a corrected typo and a notice', async () => {
    const page = await openPage(await startTestServer(), '/?q=fluter');
    await getLink(page, 'Wing flutter').click();
    await expectTexts(page.locator('.prose mark')).toEqual(['flutter', 'flutter']);
    await page.goBack();
    await getLink(page, 'fluter').click();
    await page.getByText('No document matches').waitFor();
    await getSearchBox(page).fill('titel:wing');
    await expectTexts(page.getByRole('note')).toContainEqual(expect.stringContaining('titel'));
  });

  it('restores the position, the open panels and the focus on Back, also after a reload', async () => {
    const page = await openPage(await startTestServer(KITES), '/?q=kite', PHONE);
    await page.getByRole('button', { name: 'Weights and filters' }).click();
    await page.getByRole('button', { name: 'Why this result' }).nth(2).click();
    await waitUntilLoaded(page);
    const link = getHitTitles(page).nth(7).getByRole('link');
    const title = await link.textContent();
    await link.focus();
    const scrollY = await page.evaluate('scrollY');
    expect(scrollY).toBeGreaterThan(1000);
    for (const reloads of [false, true]) {
      await page.keyboard.press('Enter');
      await page.locator('.prose').waitFor();
      if (reloads) await page.reload();
      await page.goBack();
      await pollPage(page, 'document.activeElement.textContent').toBe(title);
      expect(await page.evaluate('scrollY')).toBe(scrollY);
      expect(await page.locator('.explanation, .search-sidebar.open').count()).toBe(2);
    }
  });

  it('preserves the position of a facet value when it is selected', async () => {
    const page = await openPage(await startTestServer(KITES), '/?q=kite', { viewport: { width: 1100, height: 400 } });
    const checkbox = getCheckbox(page, /^red/);
    await checkbox.waitFor();
    await waitUntilLoaded(page);
    await checkbox.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { y } = await checkbox.boundingBox();
    await checkbox.click();
    await page.getByText('2 results').waitFor();
    await waitUntilLoaded(page);
    expect(Math.abs((await checkbox.boundingBox()).y - y)).toBeLessThan(2);
  });

  it('filters years and dates by range, and shows the sort field', async () => {
    const page = await openPage(await startTestServer(KITES), '/?q=kite&sort=-date');
    await expectTexts(page.locator('.details').first()).toEqual([expect.stringMatching(/^Date: 2020-12/)]);
    await page.getByLabel('Year from').fill('1990');
    await page.getByLabel('Year to').fill('1993');
    await page.keyboard.press('Enter');
    await page.getByText('4 results').waitFor();
    await page.getByRole('link', { name: /Remove the filter Year: to 1993/ }).click();
    await page.getByText('10 results').waitFor();
    await page.getByRole('group', { name: 'Date' }).getByRole('link').first().click();
    await expectTexts(getHitTitles(page)).toEqual(['Kite 36']);
  });

  it('retains weights and feedback until the words change, and undoes feedback in one step', async () => {
    const server = await startTestServer();
    const page = await openPage(server, '/?q=nozzle&w.nozzle=2');
    await getCheckbox(page, 'Relevant: Rocket nozzles').click();
    await getLink(page, 'Search again').click();
    await page.getByLabel('Ranking').selectOption('BM25');
    await getSearchBox(page).fill('nozzle ');
    await page.waitForURL('**/?q=nozzle+&w.nozzle=2&relevant=nozzle&ranking=bm25');
    await getLink(page, 'Search without them').click();
    await expectTexts(getHitTitles(page)).toEqual(['Rocket nozzles']);
    expect(await page.locator('.feedback-bar').count()).toBe(0);

    await server.index.delete(['nozzle']);
    await page.goto(`${server.url}/?q=flutter&relevant=nozzle`);
    await expectTexts(getHitTitles(page)).toEqual(['Wing flutter']);
    await page.getByRole('note').waitFor();
  });

  it('retains the operator before a chosen suggestion', async () => {
    const page = await openPage(await startTestServer());
    await getSearchBox(page).fill('wing -bound');
    await page.getByRole('option', { name: 'boundary layer', exact: true }).click();
    await expectTexts(getHitTitles(page)).toEqual(['Wing flutter']);
    expect(await getSearchBox(page).inputValue()).toBe('wing -"boundary layer"');
  });
});
