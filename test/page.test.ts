import { expect, it, vi } from 'vitest';
import { TermwiseError } from '../dist/lib/index.js';
import {
  describeInBrowser,
  expectTexts,
  findAccessibilityViolations,
  getCheckbox,
  getHitTitles,
  getLink,
  getSearchBox,
  openPage,
} from './support/browser.ts';
import { PAPERS, startTestServer } from './support/server.ts';

describeInBrowser('the search page', () => {
  it('searches while typing, suggests terms, and is operable by keyboard', async () => {
    const page = await openPage(await startTestServer());
    await page.getByRole('heading', { name: 'Search 4 documents' }).waitFor();
    await page.keyboard.type('bound');
    await expectTexts(getHitTitles(page)).toHaveLength(2);
    await expectTexts(page.locator('[role=option]')).toContainEqual(expect.stringContaining('boundary layer'));
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.waitForURL(/\?q=boundary\+layer$/);
    await expectTexts(page.locator('.snippet mark')).toContainEqual(expect.stringContaining('layer'));
    await getLink(page, 'Heat transfer').press('Enter');
    await expectTexts(page.locator('h1')).toEqual(['Heat transfer']);
    await page.keyboard.press('/');
    await page.keyboard.type('flutter');
    await expectTexts(getHitTitles(page)).toEqual(['Wing flutter']);
  });

  it('stores the search in the URL, with one history entry for each query', async () => {
    const page = await openPage(await startTestServer(), '/?q=nozzle');
    await expectTexts(getHitTitles(page)).toEqual(['Rocket nozzles']);
    for (const query of ['stall', 'flutter']) {
      await getSearchBox(page).fill(query);
      await page.waitForURL(`**/?q=${query}`);
    }
    await page.goBack();
    await expectTexts(getHitTitles(page)).toEqual(['Rocket nozzles']);
    expect(await getSearchBox(page).inputValue()).toBe('nozzle');
  });

  it('paginates, filters by facets and sorts', async () => {
    const documents = Array.from({ length: 25 }, (_, i) => ({
      id: `${i}`,
      title: `Kite ${i}`,
      text: 'A kite.',
      year: 2000 + i,
      color: i < 3 ? 'red' : 'blue',
    }));
    const page = await openPage(await startTestServer(documents), '/?q=kite');
    await page.getByLabel('Order').selectOption('Year, descending');
    await getLink(page, '3').click();
    await expectTexts(getHitTitles(page)).toEqual(['Kite 4', 'Kite 3', 'Kite 2', 'Kite 1', 'Kite 0']);
    await getCheckbox(page, 'red 3').click();
    await expectTexts(getHitTitles(page)).toEqual(['Kite 2', 'Kite 1', 'Kite 0']);
    await page.reload();
    await getCheckbox(page, 'blue 22').click();
    await page.getByText('25 results').waitFor();
    await page.getByRole('link', { name: /Remove the filter Color: red/ }).click();
    await page.getByText('22 results').waitFor();
  });

  it('applies query weight overrides and disables a term', async () => {
    const page = await openPage(await startTestServer(), '/?q=flutter+nozzle');
    await page.getByRole('slider', { name: 'Weight of flutter', exact: true }).fill('0.05');
    await expectTexts(getHitTitles(page)).toEqual(['Rocket nozzles', 'Wing flutter']);
    await page.getByRole('slider', { name: 'Weight of flutter', exact: true }).press('End');
    await expectTexts(getHitTitles(page)).toEqual(['Wing flutter', 'Rocket nozzles']);
    await getCheckbox(page, /^flutter$/).click();
    await expectTexts(getHitTitles(page)).toEqual(['Rocket nozzles']);
    await page.getByRole('button', { name: 'Reset the weights' }).click();
    await expectTexts(getHitTitles(page)).toHaveLength(2);
  });

  it('shows the score explanation of a hit', async () => {
    const server = await startTestServer();
    const [{ score, explanation }] = (await server.index.search('wing stall', { explain: true })).hits;
    const page = await openPage(server, '/?q=wing+stall');
    await page.getByRole('button', { name: 'Why this result' }).first().click();
    await expectTexts(page.locator('tfoot td')).toEqual([score.toFixed(2)]);
    await expectTexts(page.locator('tbody th')).toEqual(expect.arrayContaining(explanation.map(({ term }) => term)));
  });

  it('searches again with the results marked as relevant', async () => {
    const page = await openPage(await startTestServer(), '/?q=nozzle');
    await getCheckbox(page, 'Relevant: Rocket nozzles').click();
    await getLink(page, 'Search again').click();
    await expectTexts(getHitTitles(page)).toEqual(['Rocket nozzles', 'Heat transfer']);
    await page.getByText('Added from 1 relevant document').waitFor();
  });

  it("shows a document's heat map, topics and similar documents, and links to a term", async () => {
    const page = await openPage(await startTestServer(), '/?doc=stall');
    await expectTexts(page.locator('.prose')).toEqual([PAPERS[0].text]);
    await page.getByRole('heading', { name: 'Main topics' }).waitFor();
    await expectTexts(page.locator('.similar a')).toContain('Heat transfer');
    await page.locator('.prose a', { hasText: 'boundary layer' }).first().click();
    await expectTexts(getHitTitles(page)).toEqual(['Why wings stall', 'Heat transfer']);
  });

  it('paginates a long document, shows its summary and scrolls to the matching passage', async () => {
    const text = `${`${PAPERS.map((paper) => paper.text).join(' ')}\n\n`.repeat(200)}A zeppelin ends it.`;
    const page = await openPage(await startTestServer([{ id: 'long', title: 'Long', text }]), '/?q=zeppelin');
    await getLink(page, 'Long').click();
    await page.getByRole('heading', { name: 'Summary' }).waitFor();
    await page.getByRole('heading', { name: 'Text, part 3 of 3' }).waitFor();
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(1_000);
    let renderedText = '';
    for (const pageNumber of ['1', '2', '3']) {
      await getLink(page, pageNumber).click();
      await page.getByRole('heading', { name: `Text, part ${pageNumber} of 3` }).waitFor();
      renderedText += await page.locator('.prose').textContent();
    }
    expect(renderedText).toBe(text.replaceAll('\n', ''));
  });

  it('lists the terms from A to Z, with related terms', async () => {
    const server = await startTestServer();
    const [related] = await server.index.related('boundary layer');
    const page = await openPage(server);
    await getLink(page, 'Index A–Z').click();
    await getLink(page, 'B').click();
    await getLink(page, 'boundary layer').click();
    await expectTexts(page.getByRole('complementary').getByRole('link')).toContain(related.term);
  });

  it('extracts the terms of a pasted text without putting the text in the URL', async () => {
    const page = await openPage(await startTestServer(), '/?view=paste');
    await page.getByRole('textbox').fill('Solar panels turn sunlight into power. A solar panel needs cleaning.');
    await getLink(page, 'solar panel').last().click();
    await page.getByText('No document here has this term').waitFor();
    await page.goBack();
    expect(await page.getByRole('textbox').inputValue()).toContain('sunlight');
    expect(new URL(page.url()).search).toBe('?view=paste');
  });

  it('escapes HTML and script in an id, a title, a text and a field', async () => {
    const markup = '"><img src=x onerror=alert(1)><script>alert(2)</script>';
    const maliciousDocument = {
      id: `javascript:alert(0)//../${markup}&q=#`,
      title: `Gremlin ${markup}`,
      text: `A gremlin ${markup} bites.`,
      author: markup,
      [markup]: markup,
    };
    const page = await openPage(
      await startTestServer([...PAPERS, maliciousDocument, { ...maliciousDocument, id: '__proto__', title: '' }]),
      '/?q=gremlin+wing',
    );
    const countInjectedElements = () => page.locator('main img, main script, a[href^="javascript"]').count();
    await expectTexts(getHitTitles(page)).toEqual(expect.arrayContaining([maliciousDocument.title, '__proto__']));
    await page.getByRole('group', { name: 'Author' }).getByLabel(markup).click();
    await expectTexts(page.locator('.snippet')).toEqual([maliciousDocument.text, maliciousDocument.text]);
    expect(await countInjectedElements()).toBe(0);
    await getLink(page, maliciousDocument.title).click();
    await expectTexts(page.locator('h1, .prose')).toEqual([maliciousDocument.title, maliciousDocument.text]);
    await expectTexts(page.locator('.metadata dd')).toEqual([markup, markup, maliciousDocument.id]);
    expect(await countInjectedElements()).toBe(0);
  });

  it('shows a message for an empty index, no matches, a missing document and a server error', async () => {
    const server = await startTestServer([]);
    const page = await openPage(server);
    await page.getByText('This index is empty').waitFor();
    await server.index.add(PAPERS);
    await page.goto(`${server.url}/?doc=missing`);
    await page.getByText('There is no such document').waitFor();
    await getSearchBox(page).fill('"fluter"');
    await getSearchBox(page).press('Enter');
    await page.getByText('No document matches').waitFor();
    const searchSpy = vi
      .spyOn(server.index, 'search')
      .mockRejectedValue(new TermwiseError('damaged', 'A block is damaged.'));
    await getSearchBox(page).fill('flutter');
    await page.getByRole('alert').getByText('A block is damaged.').waitFor();
    searchSpy.mockRestore();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expectTexts(getHitTitles(page)).toEqual(['Wing flutter']);
  });

  it('signs in with the link that serve prints, and removes the token from the URL', async () => {
    const server = await startTestServer(PAPERS, { public: false });
    const page = await openPage(server, `/?q=nozzle${new URL(server.signInUrl).hash}`);
    await page.getByRole('link', { name: 'Rocket nozzles' }).waitFor();
    expect(page.url()).toBe(`${server.url}/?q=nozzle`);
  });

  it('prompts for a token when reads require one, without putting it in the URL', async () => {
    const server = await startTestServer(PAPERS, { public: false });
    const page = await openPage(server, '/?q=nozzle');
    await page.getByLabel('Token').fill('wrong');
    await page.keyboard.press('Enter');
    await page.getByText('was not accepted').waitFor();
    await page.getByLabel('Token').fill(server.readToken);
    await page.keyboard.press('Enter');
    await expectTexts(getHitTitles(page)).toEqual(['Rocket nozzles']);
    expect(page.url()).toBe(`${server.url}/?q=nozzle`);
    await page.getByRole('button', { name: 'Forget the token' }).click();
    await page.getByText('This collection needs a token').waitFor();
  });

  it.each([
    { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
    { colorScheme: 'dark', viewport: { width: 340, height: 700 } },
  ])('has no axe violations or horizontal overflow in any view: %j', async (options) => {
    const server = await startTestServer();
    const page = await openPage(server, '/', options);
    const selectorsByQuery = {
      '': '.term-list a',
      'q=wing+heat': '.explanation-toggle',
      'doc=stall': '.prose a',
      'view=index&letter=b': '.term-list a',
      'term=boundary+layer': '.explanation-toggle',
      'view=paste': 'textarea',
    };
    for (const [query, selector] of Object.entries(selectorsByQuery)) {
      await page.goto(`${server.url}/?${query}`);
      await page.locator(selector).first()[selector === '.explanation-toggle' ? 'click' : 'waitFor']();
      expect([query, await findAccessibilityViolations(page)]).toEqual([query, []]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(options.viewport.width);
    }
  });
});
