// Real touch events, which the browser turns into scrolling and clicks as it would on a phone.

import { expect, type Locator, type Page } from '@playwright/test';

type Point = { x: number; y: number };

export async function centreOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger down on the first point, moves it through the rest, and lifts it. */
export async function touch(page: Page, ...points: Point[]) {
  const session = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries()) {
    const type = index === 0 ? 'touchStart' : 'touchMove';
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export function swipeUp(page: Page, { x, y }: Point, distance: number) {
  return touch(page, ...[0, 1, 2, 3, 4].map((step) => ({ x, y: y - (distance * step) / 4 })));
}

/** Taps a point, and says which action the click went to: null if it went to none. */
export async function tapAt(page: Page, point: Point) {
  await page.evaluate(() => {
    window.tapped = undefined;
    const note = ({ target }) => {
      const control = target.closest('a, button');
      window.tapped = control && (control.dataset.action ?? control.dataset.column);
    };
    addEventListener('click', note, { capture: true, once: true });
  });
  await touch(page, point);
  await expect.poll(() => page.evaluate(() => window.tapped)).not.toBeUndefined();
  return page.evaluate(() => window.tapped);
}

/** Stops the page's installed clock, so that a busy machine cannot stretch the gap between taps. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
}

/** Taps twice, 300 ms apart by the page's installed clock. Says which action each tap went to. */
export async function doubleTap(page: Page, target: Locator) {
  await target.scrollIntoViewIfNeeded();
  await stopClock(page);
  const point = await centreOf(target);
  const first = await tapAt(page, point);
  await page.clock.runFor(300);
  const second = await tapAt(page, point);
  await page.clock.resume();
  return [first, second];
}
