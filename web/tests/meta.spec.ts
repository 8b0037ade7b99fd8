import { expectStatus, playMoves } from './support/board';
import { expect, test } from './support/fixture';
import { expectStarted } from './support/look';

const PAGES = [
  '',
  'computer',
  'friend',
  'class',
  'puzzles',
  'worksheet',
  'learn',
  'finish',
  'openings',
  'guide',
  'today',
  'teachers',
  'games',
  'analysis',
  'review',
];

test('the language switch keeps the query and the fragment on every page', async ({ page }) => {
  for (const name of PAGES) {
    // The computer's page moves a position from the address into its stored game.
    await page.goto(`/${name}?${name === 'computer' ? 'from=class' : 'pos=44553'}#main`);
    // Some pages write their own state into the address as they start.
    await expectStarted(page, name);
    if (name === 'puzzles') await expect(page).toHaveURL(/\?id=/);
    const { pathname, search, hash } = new URL(page.url());
    expect(search, name).not.toBe('');
    const opened = page.waitForEvent('framenavigated', (frame) => frame.url().includes('/en/'));
    await page.locator('.site-language').click();
    expect((await opened).url()).toBe(new URL(`/en${pathname}${search}${hash}`, page.url()).href);
    await page.waitForLoadState();
    await expectStarted(page, name);
  }
});

test('the switch follows the address as it changes, by keyboard too', async ({ page }) => {
  await page.goto('/en/guide');
  await page.locator('.guide-contents a[href="#double-threat"]').click();
  await page.locator('.site-language').press('Enter');
  await expect(page).toHaveURL('/guide#double-threat');
  await expect(page.locator('#double-threat h3')).toBeInViewport();

  await page.goto('/analysis?pos=4455');
  await expectStatus(page, 'turn-1');
  await playMoves(page, '3');
  await page.locator('.site-language').focus();
  await expect(page.locator('.site-language')).toHaveAttribute(
    'href',
    /\/en\/analysis\?pos=44553$/,
  );
});

test('the icons and the picture of a link are images that a browser draws', async ({ page }) => {
  await page.goto('/en/review?pos=44553');
  const widths = await page
    .locator('link[rel$="icon"], meta[property="og:image"]')
    .evaluateAll((tags) =>
      Promise.all(
        tags.map(async (tag) => {
          const image = Object.assign(new Image(), { src: tag.href ?? tag.content });
          await image.decode();
          return [new URL(image.src).pathname, image.naturalWidth];
        }),
      ),
    );
  expect(Object.fromEntries(widths)).toMatchObject({
    '/preview/44553.png': 1200,
    '/apple-touch-icon.png': 180,
    '/favicon.ico': expect.any(Number),
  });
});

test('the browser’s bar has the colour of the header', async ({ page }) => {
  await page.goto('/guide');
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const colour = await page.locator('meta[name="theme-color"]').evaluateAll((tags) => {
      const { style } = document.createElement('p');
      style.color = tags.find((tag) => matchMedia(tag.media).matches).content;
      return style.color;
    });
    await expect(page.locator('.site-header')).toHaveCSS('background-color', colour);
  }
});

test('the sitemap is well-formed XML that lists every page', async ({ page, request, server }) => {
  await page.goto('/guide');
  const listed = await page.evaluate(
    (text) => {
      const sitemap = new DOMParser().parseFromString(text, 'application/xml');
      return [...sitemap.querySelectorAll('loc, parsererror')].map((each) => each.textContent);
    },
    await (await request.get('/sitemap.xml')).text(),
  );
  expect(listed).toEqual(PAGES.flatMap((name) => [`${server}/${name}`, `${server}/en/${name}`]));
});
