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

describeInBrowser('failures on the page', () => {
  it('shows one error while the server is down, and the whole view after one retry', async () => {
    const page = await openPage(await startTestServer(), '/?q=nozzle');
    await expectTexts(getHitTitles(page)).toHaveLength(1);
    await page.route('**/api/*', (route) => route.abort());
    await getSearchBox(page).fill('wing heat');
    await page.getByRole('alert').waitFor();
    await waitUntilLoaded(page);
    await expectTexts(page.locator('.hit, .facet, [role=alert] h2')).toEqual(['The request failed']);
    await page.unroute('**/api/*');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expectTexts(getHitTitles(page)).toHaveLength(4);
    await page.getByRole('slider', { name: 'Weight of heat', exact: true }).waitFor();
    await page.getByRole('group', { name: 'Author' }).waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('replaces the old results with an error when the server hangs', async () => {
    const page = await openPage(await startTestServer(), '/?q=nozzle');
    await expectTexts(getHitTitles(page)).toHaveLength(1);
    await page.clock.install();
    await page.route('**/api/*', () => {});
    await getSearchBox(page).fill('flutter');
    const advanceClock = () =>
      page.clock.fastForward(20_000).then(() => page.locator('.hit, [role=alert] p').allTextContents());
    await expect.poll(advanceClock, { timeout: 30_000 }).toEqual(['The server did not respond within 15 seconds.']);
  });

  it('advises --index for an empty index, and notices the first documents', async () => {
    const server = await startTestServer([]);
    const page = await openPage(server);
    await expectTexts(page.locator('main code').first()).toEqual([expect.stringContaining('--index')]);
    await server.index.add(PAPERS);
    await page.getByRole('button', { name: 'Check again' }).click();
    await page.getByRole('heading', { name: 'Search 4 documents' }).waitFor();
  });

  it('retains a pasted text when the token expires or the text is too long, even with storage blocked', async () => {
    const server = await startTestServer(PAPERS, { public: false });
    const page = await openPage(server, '/assets/icon.svg');
    await page.addInitScript(() => {
      const throwSecurityError = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      Object.defineProperty(window, 'localStorage', { get: throwSecurityError });
    });
    await page.goto(`${server.url}/?view=paste#token=${server.readToken}`);
    const textarea = page.locator('textarea');
    await textarea.waitFor();
    const sendExpiredToken = (route) =>
      route.continue({ headers: { ...route.request().headers(), authorization: 'Bearer expired' } });
    await page.route('**/api/*', sendExpiredToken);
    await textarea.fill('A solar panel needs cleaning.');
    await page.getByText('It may have expired').waitFor();
    await page.unroute('**/api/*');
    await page.getByLabel('Token').fill(server.readToken);
    await page.keyboard.press('Enter');
    await getLink(page, 'solar panel').first().waitFor();

    await textarea.evaluate((element) => {
      element.value = `${'wing '.repeat(20)}\n`.repeat(10_000);
      element.dispatchEvent(new Event('input'));
    });
    await page.getByText('This text is too long').waitFor();
    expect(await textarea.evaluate(({ value }) => value.length)).toBe(1_010_000);
  });

  it('links a document whose title is invisible by its id', async () => {
    const page = await openPage(
      await startTestServer([{ id: 'blank', title: '\u200b\u2060 \u3164', text: 'A kite.' }]),
      '/?q=kite',
    );
    await getLink(page, 'blank').click();
    await expectTexts(page.locator('h1')).toEqual(['blank']);
  });

  it('is usable on a phone by keyboard and with large text', async () => {
    const documents = [0, 1, 2].flatMap((copy) => PAPERS.map((paper) => ({ ...paper, id: paper.id + copy })));
    const server = await startTestServer(documents);
    const page = await openPage(server, '/?q=wing+heat', PHONE);
    await page.getByRole('button', { name: 'Weights and filters' }).press('Enter');
    await page.getByRole('slider').first().waitFor();
    for (let tabCount = 0; tabCount < 3; tabCount++) await page.keyboard.press('Tab');
    expect(await page.evaluate('!!document.activeElement.closest(".search-sidebar")')).toBe(true);

    await getCheckbox(page, /^Relevant/)
      .first()
      .click();
    const isFocusAboveBar = `document.activeElement.getBoundingClientRect().bottom
      <= document.querySelector('.feedback-bar').getBoundingClientRect().top`;
    for (let tabCount = 0; tabCount < 18; tabCount++) {
      await page.keyboard.press('Tab');
      await pollPage(page, isFocusAboveBar).toBe(true);
    }

    for (const query of [
      'q=wing+heat',
      '',
      'doc=stall0&q=wing',
      'view=index&letter=b',
      'term=boundary+layer',
      'view=paste',
    ]) {
      if (query !== 'q=wing+heat') await page.goto(`${server.url}/?${query}`);
      await page.locator('main h1').waitFor({ state: 'attached' });
      await waitUntilLoaded(page);
      await page.evaluate('document.documentElement.style.fontSize = "150%"');
      expect([query, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([
        query,
        PHONE.viewport.width,
      ]);
    }
  });
});
