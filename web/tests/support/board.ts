import { expect, type Locator, type Page } from '@playwright/test';

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1366, height: 768 };

export type Input = 'pointer' | 'touch' | 'keyboard';

/** A little longer than the time in which a second press on one column is ignored. */
export const PAST_GUARD_MS = 320;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export const column = (scope: Page | Locator, number: number | string) =>
  scope.locator(`[data-column="${number}"]`);

export const stones = (scope: Page | Locator) => scope.locator('[data-cell][data-stone]');

export const expectStatus = (scope: Page | Locator, status: string) =>
  expect(scope.locator('[data-status]')).toHaveAttribute('data-status', status);

/** Plays a string of columns on the one board within `scope`. Touch needs `hasTouch`. */
export async function playMoves(scope: Page | Locator, moves: string, input: Input = 'pointer') {
  let previous = '';
  for (const move of moves) {
    if (move === previous) await pause(PAST_GUARD_MS);
    if (input === 'pointer') await column(scope, move).click();
    else if (input === 'touch') await column(scope, move).tap();
    else await scope.locator('[data-column][tabindex="0"]').press(move);
    previous = move;
  }
}

/**
 * Plays columns by script, with no wait between two in one column. It is for a test of where the
 * moves lead, not of how they are pressed.
 */
export const rushMoves = (scope: Page | Locator, moves: string) =>
  column(scope, 1).evaluate(async ({ parentElement: frame }, moves) => {
    for (const move of moves) {
      // Each is a second after the last, and long before any real press.
      window.rushedAt = (window.rushedAt ?? -1e9) + 1000;
      const click = Object.defineProperty(new MouseEvent('click'), 'timeStamp', {
        value: rushedAt,
      });
      frame.querySelector(`[data-column="${move}"]`).dispatchEvent(click);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, moves);
