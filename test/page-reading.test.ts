import { expect, it } from 'vitest';
import {
  describeInBrowser,
  expectInViewport,
  expectTexts,
  getLink,
  getSearchBox,
  openPage,
  PHONE,
  waitUntilLoaded,
} from './support/browser.ts';
import { PAPERS, startTestServer } from './support/server.ts';

const FILLER = `${PAPERS.map(({ text }) => text).join(' ')}\n\n`;
const TABLE = 'Wheat     120     4.5\nBarley     80     3.1\nOats       15     2.2';

function createBook(chapterLength) {
  const book = { id: 'book', title: 'Airships', text: '', $headings: [] };
  const chapters = {
    Preface: `${TABLE}\n\nFirst line\n    indented line`,
    Hulls: 'A zeppelin has a rigid hull. The zeppelin floats.',
    Mooring: 'Zeppelins need masts.',
  };
  for (const [heading, text] of Object.entries(chapters)) {
    book.$headings.push([book.text.length, book.text.length + heading.length]);
    book.text += `${heading}\n\n${text}\n\n${FILLER.repeat(chapterLength / FILLER.length)}`;
  }
  return book;
}

describeInBrowser('reading on the page', () => {
  it("opens at the matching section, marks the reader's words, and steps through them in all parts", async () => {
    const page = await openPage(await startTestServer([createBook(25_000)]), '/?q=zeppelin+rigid');
    await expectTexts(page.locator('.heading-path')).toEqual(['Hulls']);
    await getLink(page, 'Airships').click();
    const currentMark = page.locator('mark.scroll-target');
    await page.getByText('Match 1 of 4').waitFor();
    await waitUntilLoaded(page);
    await expectInViewport(currentMark);
    expect(await getSearchBox(page).inputValue()).toBe('zeppelin rigid');
    const getBackground = (locator) => locator.first().evaluate((element) => getComputedStyle(element).backgroundColor);
    expect(await getBackground(currentMark)).not.toBe(await getBackground(page.locator('.prose .heat-4')));

    await page.getByRole('button', { name: 'Previous match' }).click();
    await expectTexts(currentMark).toEqual(['Zeppelins']);
    await page.getByRole('heading', { name: 'Text, part 3 of 4' }).waitFor();
    await expectInViewport(currentMark);
    await page.keyboard.press('Enter');
    await page.getByText('Match 3 of 4').waitFor();

    await page.locator('.outline').getByRole('link', { name: 'Mooring' }).click();
    await expectInViewport(page.getByRole('heading', { name: 'Mooring' }));
  });

  it('preserves line breaks and columns, and repeats a jump', async () => {
    const page = await openPage(await startTestServer([createBook(6000)]), '/?doc=book');
    await expectTexts(page.locator('.prose pre')).toEqual([TABLE]);
    expect(await page.locator('.prose p').first().innerText()).toBe('First line\n    indented line');
    for (const link of [getLink(page, 'In context').last(), page.locator('.density a').nth(50)]) {
      for (let clickCount = 0; clickCount < 2; clickCount++) {
        await link.click();
        await expectInViewport(page.locator('.prose > .scroll-target'));
        expect(await page.evaluate('scrollY')).toBeGreaterThan(300);
      }
    }
  });

  it('has a next part throughout a very long text, and topics above it on a phone', async () => {
    const book = createBook(150_000);
    const page = await openPage(await startTestServer([book]), `/?doc=book&at=${11.5 * 20_150}`, PHONE);
    await page.getByRole('heading', { name: 'Text, part 12 of 22' }).waitFor();
    await page.goto(page.url().replace(/at=.*/, `at=${10.5 * 20_150}`));
    await page.getByRole('heading', { name: 'Text, part 11 of 22' }).waitFor();
    await getLink(page, 'Next').click();
    await page.getByRole('heading', { name: 'Text, part 12 of 22' }).waitFor();
    await page.goto(page.url().replace(/&at=.*/, ''));
    await expectInViewport(page.getByRole('heading', { name: 'Main topics' }));
  });
});
