import { expect, type Locator, type Page } from '@playwright/test';

export async function expectNoScrolling(page: Page) {
  const overflow = await page.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);
  expect(overflow).toEqual([0, 0]);
}

/** The window shows all of each of these. One look at them all is quicker than a look at each. */
export async function expectInSight(parts: Locator, where: string) {
  const cutOff = () =>
    parts.evaluateAll(async (all) => {
      if (all.length === 0) return ['everything'];
      const entries = await new Promise((resolve) => {
        const observer = new IntersectionObserver(resolve);
        for (const part of all) observer.observe(part);
      });
      return entries.filter((it) => it.intersectionRatio < 0.99).map((it) => it.target.textContent);
    });
  await expect.poll(cutOff, where).toEqual([]);
}

/** A screenshot of a part, as red, green, blue and alpha, row by row. */
export async function pixelsOf(part: Locator) {
  const png = [...(await part.screenshot())];
  const { text, ...size } = await part.page().evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return { text: canvas.getImageData(0, 0, width, height).data.join(), width, height };
  }, png);
  return { data: Uint8ClampedArray.from(text.split(','), Number), ...size };
}

/** Leaving a page sooner can cut off its download of the rules, which it logs as an error. */
export async function expectStarted(page: Page, name: string) {
  if (name === 'guide') await expect(page.locator('.exercise button').first()).toBeAttached();
  else await expect(page.locator('[data-load="slow"]')).toHaveCount(0);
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
