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

/** Doubles the browser's text size as its settings do, so that media queries see it too. */
export async function enlargeText(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
}

/**
 * What does not fit: a page that scrolls sideways, and words that reach out of the window or out of
 * a box that is drawn around them. Words may scroll within a box, or end in an ellipsis.
 */
export const misfits = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const found = scrollWidth > clientWidth ? ['the page scrolls sideways'] : [];
    const isCut = (words: DOMRect, parent: Element) => {
      for (let part = parent; part !== document.body; part = part.parentElement) {
        const style = getComputedStyle(part);
        if (/auto|scroll/.test(style.overflowX) || style.textOverflow === 'ellipsis') return false;
        const isDrawn =
          style.overflowX !== 'visible' ||
          part.matches('.board-bar') ||
          style.borderLeftWidth !== '0px' ||
          style.backgroundColor !== 'rgba(0, 0, 0, 0)';
        const box = part.getBoundingClientRect();
        // A font's box is higher than its letters.
        const slack = words.height / 4;
        const isOut =
          words.left < box.left - 0.5 ||
          words.right > box.right + 0.5 ||
          words.top + slack < box.top ||
          words.bottom - slack > box.bottom;
        if (isDrawn && isOut) return true;
        if (/absolute|fixed/.test(style.position)) break;
      }
      return words.left < 0 || words.right > clientWidth;
    };
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const { parentElement: parent, textContent } = texts.currentNode;
      if (!textContent.trim() || parent.closest('.visually-hidden, .skip-link')) continue;
      range.selectNode(texts.currentNode);
      const words = range.getBoundingClientRect();
      if (words.width > 0 && parent.checkVisibility() && isCut(words, parent))
        found.push(textContent);
    }
    return found;
  });
