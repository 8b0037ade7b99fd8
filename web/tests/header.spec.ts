import { PHONE } from './support/board';
import { expect, test } from './support/fixture';

const PAGES = ['', 'computer', 'friend', 'puzzles', 'guide', 'analysis', 'games'];
const LEAST_GAP = 8;

/** Where the words of each link are. */
const wordBoxes = (page) =>
  page.locator('.site-header a').evaluateAll((links) =>
    links.map((link) => {
      const range = document.createRange();
      range.selectNodeContents(link);
      return { text: link.textContent, ...range.getBoundingClientRect().toJSON() };
    }),
  );

for (const home of ['/', '/en/']) {
  test(`under ${home} no link is hidden or crowded at any width`, async ({ page }) => {
    await page.goto(`${home}guide`);
    for (const width of [320, 360, 656, 657, 768, 1366]) {
      await page.setViewportSize({ width, height: 640 });
      for (const link of await page.locator('.site-header a').all()) {
        await expect(link, `at ${width}`).toBeInViewport({ ratio: 0.99 });
      }
      const boxes = await wordBoxes(page);
      const crowded = boxes.filter((a) =>
        boxes.some((b) => {
          const beside = a !== b && a.top < b.bottom && b.top < a.bottom && a.left <= b.left;
          return beside && b.left - a.right < LEAST_GAP;
        }),
      );
      expect(crowded, `at ${width}`).toEqual([]);
    }
  });

  test(`under ${home} it leaves every board whole on a phone`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    for (const path of ['', 'computer', 'puzzles', 'analysis', 'review?pos=4455336']) {
      await page.goto(home + path);
      await expect(page.locator('fieldset.board-frame'), path).toBeInViewport({ ratio: 1 });
    }
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('the Tab key reaches every page', async ({ page }) => {
    await page.goto('/en/guide');
    await page.locator('.site-name').focus();
    for (const path of PAGES) {
      await page.keyboard.press('Tab');
      await expect(page.locator(':focus')).toHaveAttribute('href', `/en/${path}`);
    }
  });
});
