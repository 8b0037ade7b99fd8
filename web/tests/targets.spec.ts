import type { Page } from '@playwright/test';
import { PHONE } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { openGame, STORAGE_KEY } from './support/game';
import { openWith } from './support/storage';

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

const CONTROLS = 'a[href], button:not(.board-column), summary, label, input, select';
/** How far inside an edge the finger lands, and its radius, in pixels. */
const [INSET, FINGER] = [2, 12];

const SCORED = JSON.stringify({
  version: 1,
  moves: '44',
  people: [2, 1].map((wins) => ({ name: '', wins })),
  draws: 0,
});

/** Hands each click to `onTap`, and keeps it from the page. */
function swallowTaps() {
  for (const type of ['pointerdown', 'pointerup', 'mousedown', 'click']) {
    const swallow = (event) => {
      event.stopImmediatePropagation();
      if (type === 'mousedown' || type === 'click') event.preventDefault();
      if (type === 'click') window.onTap(event.target);
    };
    addEventListener(type, swallow, true);
  }
}

/**
 * Taps each edge that has another control near it, and lists the taps that went to that one.
 * The browser moves a real touch to the likeliest control under the finger, which a hit test misses.
 */
async function strayTaps(page: Page) {
  const session = await page.context().newCDPSession(page);
  const controls = await page.evaluateHandle(
    (selector) =>
      [...document.querySelectorAll(selector)].filter(
        (it) => it.checkVisibility() && !it.closest('.visually-hidden, .skip-link'),
      ),
    CONTROLS,
  );
  const strays = [];
  for (const control of (await controls.getProperties()).values()) {
    const points = await control.evaluate(
      (it, [selector, inset, finger]) => {
        it.scrollIntoView({ block: 'center', behavior: 'instant' });
        const { left, right, top, bottom, width, height } = it.getClientRects()[0];
        const owner = (part) => part?.closest('label') ?? part;
        const at = (x, y) => owner(document.elementFromPoint(x, y)?.closest(`${selector}, button`));
        const edges = [
          [left + width / 2, top, 0, -1],
          [left + width / 2, bottom, 0, 1],
          [left, top + height / 2, -1, 0],
          [right, top + height / 2, 1, 0],
        ];
        window.isOwn = (target) => owner(target.closest(selector)) === owner(it);
        return edges
          .filter(([x, y, dx, dy]) =>
            [-inset, finger / 2, finger].some((far) => {
              const near = at(x + dx * far, y + dy * far);
              return near && near !== owner(it);
            }),
          )
          .map(([x, y, dx, dy]) => ({ x: x - dx * inset, y: y - dy * inset }));
      },
      [CONTROLS, INSET, FINGER],
    );
    for (const point of points) {
      await control.evaluate((it) => {
        window.tap = new Promise((resolve) => {
          window.onTap = (target) =>
            resolve(
              window.isOwn(target)
                ? null
                : `${it.textContent || it.outerHTML} to ${target.outerHTML}`,
            );
        });
      });
      const touchPoints = [{ ...point, radiusX: FINGER, radiusY: FINGER }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      strays.push(await page.evaluate(() => window.tap));
    }
  }
  expect(strays.length).toBeGreaterThan(0);
  return strays.filter(Boolean);
}

for (const [path, drawn] of Object.entries({
  '/': '[data-status]',
  '/en/': '[data-status]',
  '/computer': '[data-action="hint"]',
  '/friend': 'main button',
  '/class': 'main button',
  '/puzzles': '[data-phase]',
  '/worksheet': 'main button',
  '/learn': '[data-unit]',
  '/today': 'main a',
  '/openings?pos=44': '[data-action="back"]',
  '/games': 'main button',
  '/analysis?pos=4453#lines=4453.4411': '[data-verdict]',
  '/review?pos=4455336': '[data-ply]',
})) {
  test(`on ${path} a tap on a control’s edge goes to no other`, async ({ page }) => {
    await page.addInitScript(swallowTaps);
    await openWith(page, path, { [STORAGE_KEY]: SCORED });
    await expect(page.locator(drawn).first()).toBeVisible(SLOW);
    expect(await strayTaps(page)).toEqual([]);
  });
}

for (const viewport of [
  { width: 568, height: 260 },
  { width: 1024, height: 768 },
]) {
  test(`at ${viewport.width} px a tap on a name’s edge leaves the score alone`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.addInitScript(swallowTaps);
    await openGame(page, '/en/', { [STORAGE_KEY]: SCORED });
    expect(await strayTaps(page)).toEqual([]);
  });
}
