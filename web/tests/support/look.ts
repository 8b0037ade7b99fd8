import { expect, type Page } from '@playwright/test';

export async function expectNoScrolling(page: Page) {
  const overflow = await page.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);
  expect(overflow).toEqual([0, 0]);
}

/** Gives a check that the next page has shown this, however briefly: polling could miss it. */
export async function watchFor(page: Page, selector: string) {
  await page.addInitScript((selector) => {
    new MutationObserver(() => {
      globalThis[selector] ||= document.querySelector(selector)?.checkVisibility();
    }).observe(document, { subtree: true, childList: true, attributes: true });
  }, selector);
  return () => expect.poll(() => page.evaluate((key) => globalThis[key], selector)).toBe(true);
}
