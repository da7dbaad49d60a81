import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';

const chromiumOnPath = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, name)))
  .find(existsSync);
const executablePath = process.env.CHROMIUM || chromiumOnPath;

const POLL_TIMEOUT_MS = 20_000;

let browser: Browser;

/** Declares a suite that needs Chromium. Without it, the suite is skipped with a warning, or fails if `CI` is "true". */
export function describeInBrowser(name, defineTests) {
  const missingBrowserMessage = 'Chromium was not found. Add it to PATH, or set CHROMIUM to its path.';
  const shouldSkip = !executablePath && process.env.CI !== 'true';
  if (shouldSkip) process.stderr.write(`Skipping the browser tests of ${name}: ${missingBrowserMessage}\n`);
  describe.skipIf(shouldSkip)(name, () => {
    beforeAll(async () => {
      if (!executablePath) throw new Error(`The browser tests must run in CI, but ${missingBrowserMessage}`);
      browser = await chromium.launch({ executablePath });
    });
    afterAll(() => browser?.close());
    defineTests();
  });
}

/** Opens `path` in a new page. The test fails on any script error, dialog, CSP violation or cross-origin request. */
export async function openPage({ url }, path = '/', options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(2 * POLL_TIMEOUT_MS);
  const pageErrors = [];
  page.on('pageerror', (error) => pageErrors.push(error.message));
  page.on('dialog', (dialog) => pageErrors.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on(
    'console',
    (message) => /Content.Security.Policy|Trusted/i.test(message.text()) && pageErrors.push(message.text()),
  );
  page.on('request', (request) => request.url().startsWith(`${url}/`) || pageErrors.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(pageErrors).toEqual([]);
  });
  await page.goto(url + path);
  return page;
}

/** Polls the text content of the elements that `locator` matches until the chained assertion passes. */
export function expectTexts(locator) {
  return expect.poll(() => locator.allTextContents(), { timeout: POLL_TIMEOUT_MS });
}

/** Runs axe-core on `page` and returns one line for each element that violates a rule. */
export async function findAccessibilityViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

export const PHONE = { viewport: { width: 360, height: 700 } };

export const getHitTitles = (page) => page.locator('.hit h2');
export const getSearchBox = (page) => page.getByRole('combobox', { name: 'Search the collection' });
export const getLink = (page, name) => page.getByRole('link', { name, exact: true });
export const getCheckbox = (page, name) => page.getByRole('checkbox', { name });

export function pollPage(page, expression) {
  return expect.poll(() => page.evaluate(expression), { timeout: POLL_TIMEOUT_MS });
}

export function expectInViewport(locator) {
  const isInViewport = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom > 0 && top < innerHeight;
  };
  return expect.poll(() => locator.evaluate(isInViewport), { timeout: POLL_TIMEOUT_MS }).toBe(true);
}

export function waitUntilLoaded(page) {
  return page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
}
