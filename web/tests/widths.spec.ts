import type { Page } from '@playwright/test';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import { enlargeText, expectStarted, misfits } from './support/look';

/** A page of each section of the header, and what shows that it has been drawn in full. */
const MAIN = {
  '': '[data-status]',
  'learn?lesson=pairs': '[data-phase]',
  'puzzles?mode=daily': '[data-phase]',
  // Its scores have two digits.
  'analysis?pos=4': '[data-verdict]',
};
const OTHERS = {
  computer: 'main button',
  friend: 'main button',
  class: 'main button',
  learn: 'main a',
  today: 'main a',
  guide: '.exercise button',
  'openings?pos=44': '[data-action="back"]',
  'finish?pos=44444363335764': '[data-phase]',
  worksheet: 'main button',
  teachers: 'h1',
  games: 'main button',
  'review?pos=4455336': '[data-ply]',
};

const phones = (step: number) =>
  Array.from({ length: 110 / step + 1 }, (_, at) => ({ width: 320 + at * step, height: 664 }));
const ON_ITS_SIDE = [568, 667, 740, 844, 932].map((width) => ({ width, height: 300 }));
const LARGER = [600, 768, 833, 1024, 1366].map((width) => ({ width, height: 768 }));

/** How many rows the header's links stand in, and how high it is. */
const headerOf = (page: Page) =>
  page.locator('.site-header').evaluate((header) => {
    const boxes = [...header.querySelectorAll('a')].map((link) => link.getBoundingClientRect());
    const middles = boxes.map(({ top, height }) => top + height / 2).sort((a, b) => a - b);
    const rows = middles.filter((middle, at) => at === 0 || middle - middles[at - 1] > 8).length;
    return { rows, height: header.getBoundingClientRect().height };
  });

/** Resizes one loaded page, which is much quicker than loading it at each size. */
async function faultsAt(page: Page, sizes: { width: number; height: number }[]) {
  const faults = new Map<string, number[]>();
  for (const size of sizes) {
    await page.setViewportSize(size);
    const [found, { rows, height }] = await Promise.all([misfits(page), headerOf(page)]);
    const isLow = size.height < 400;
    if (rows > (isLow ? 1 : 2)) found.push(`the header has ${rows} rows`);
    if (size.width <= 430 && height > 72) found.push('the header is too high');
    for (const fault of new Set(found))
      faults.set(fault, [...(faults.get(fault) ?? []), size.width]);
  }
  return [...faults].map(([fault, widths]) => `${fault} at ${widths}`);
}

for (const home of ['/', '/en/']) {
  for (const text of ['usual', 'large']) {
    for (const [name, pages, step] of [
      ['main', MAIN, text === 'usual' ? 2 : 10],
      ['other', OTHERS, 55],
    ] as const) {
      test(`under ${home} the ${name} pages fit every width with ${text} text`, async ({
        page,
      }) => {
        test.slow();
        if (text === 'large') await enlargeText(page);
        const wider = name === 'main' ? [...ON_ITS_SIDE, ...LARGER] : [ON_ITS_SIDE[0], LARGER[4]];
        for (const [path, drawn] of Object.entries(pages)) {
          await page.goto(home + path);
          await expectStarted(page, path);
          await expect(page.locator(drawn).first()).toBeVisible(SLOW);
          expect.soft(await faultsAt(page, [...phones(step), ...wider]), path).toEqual([]);
        }
      });
    }
  }

  test(`under ${home} what a button opens fits large text`, async ({ page }) => {
    await enlargeText(page);
    for (const [path, button, opened] of [
      ['analysis?pos=4', 'setup', '[data-brush]'],
      ['analysis?pos=4', 'paste', 'dialog[open]'],
      ['puzzles?mode=daily', 'solution', '[data-result]'],
      ['computer', 'choose', 'dialog[open]'],
    ]) {
      await page.goto(home + path);
      await action(page, button).press('Enter');
      await expect(page.locator(opened).first()).toBeAttached();
      expect.soft(await faultsAt(page, [...phones(55), ON_ITS_SIDE[0]]), button).toEqual([]);
    }
  });
}
