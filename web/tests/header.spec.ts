import { PHONE } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { expectInSight, expectStarted } from './support/look';

/** Each tab's page, and the links that follow the tabs there. */
const SECTIONS = {
  '': ['', 'computer', 'friend', 'class'],
  learn: ['learn', 'openings', 'guide', 'today'],
  puzzles: ['puzzles', 'puzzles?mode=daily', 'puzzles?mode=streak', 'worksheet'],
  games: ['games', 'analysis'],
};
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
    for (const path of ['class', 'guide', 'worksheet']) {
      await page.goto(home + path);
      await expectStarted(page, path);
      for (const width of [320, 360, 385, 768, 832, 833, 1366]) {
        const where = `${path} at ${width}`;
        await page.setViewportSize({ width, height: 640 });
        await expectInSight(page.locator('.site-header a'), where);
        const boxes = await wordBoxes(page);
        const crowded = boxes.filter((a) =>
          boxes.some((b) => {
            const beside = a !== b && a.top < b.bottom && b.top < a.bottom && a.left <= b.left;
            return beside && b.left - a.right < LEAST_GAP;
          }),
        );
        expect(crowded, where).toEqual([]);
      }
    }
  });
}

const expectMarked = (page, path: string) =>
  expect(page.locator('.site-pages [aria-current]')).toHaveAttribute('href', `/en/${path}`);

test('each mode of the puzzles marks its own link, and no other', async ({ page }) => {
  for (const path of SECTIONS.puzzles.filter((path) => path.startsWith('puzzles'))) {
    await page.goto(`/en/${path}`);
    await expect(page.locator('[data-puzzle]')).toBeVisible(SLOW);
    await expectMarked(page, path);
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('each page marks its own link, and no other', async ({ page }) => {
    for (const path of Object.values(SECTIONS)
      .flat()
      .filter((path) => !path.includes('?'))) {
      await page.goto(`/en/${path}`);
      await expectMarked(page, path);
    }
  });

  test('the Tab key reaches every page', async ({ page }) => {
    for (const [section, pages] of Object.entries(SECTIONS)) {
      await page.goto(`/en/${section}`);
      await page.locator('.site-name').focus();
      for (const path of [...Object.keys(SECTIONS), ...pages]) {
        await page.keyboard.press('Tab');
        await expect(page.locator(':focus')).toHaveAttribute('href', `/en/${path}`);
      }
    }
  });
});
