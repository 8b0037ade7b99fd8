import { expect, type Page } from '@playwright/test';
import { column, type Input, playMoves, stones } from './board';
import { SLOW } from './fixture';
import { action } from './game';
import { kept } from './library';
import { LEARNING, LIBRARY_KEY } from './saved';

export const phase = (page: Page) => page.locator('[data-phase]');
export const words = (page: Page) => page.locator('.talk-words');

/** The storage of a learner who has done some of everything. */
export const PROGRESS = { [LIBRARY_KEY]: LEARNING };

export const inJune = (page: Page, day: number) =>
  page.clock.setFixedTime(Date.UTC(2026, 5, day, 3));

export async function milestones(page: Page, kind: string) {
  const all = (await kept(page, ['milestones'])).milestones;
  return all.filter((milestone) => milestone.kind === kind).map(({ name }) => name);
}

/** Presses a button as a finger or the keyboard would. */
export async function press(page: Page, name: string, input: Input) {
  if (input === 'touch') await action(page, name).tap();
  else await action(page, name).press('Enter');
}

/** The column that the page has marked in green. */
export const shownColumn = (page: Page) =>
  page.locator('[data-column]:has([data-better])').getAttribute('data-column');

/** Plays a column by the digit key from wherever the focus is, or by a tap. */
export async function playColumn(page: Page, number: string | number, input: Input) {
  await expect(column(page, number)).not.toHaveAttribute('aria-disabled');
  if (input === 'keyboard') await page.keyboard.press(`${number}`);
  else await playMoves(page, `${number}`, input);
}

/** Plays the trainer's line as it is taught, up to its plan. Gives the learner's columns. */
export async function followLine(page: Page, input: Input) {
  let played = '';
  for (;;) {
    await expect(phase(page)).toHaveAttribute('data-phase', /teach|plan/, SLOW);
    if ((await phase(page).getAttribute('data-phase')) === 'plan') return played;
    const [next, position] = [await shownColumn(page), page.locator('[data-position]')];
    const before = await position.getAttribute('data-position');
    await playColumn(page, next, input);
    await expect(position).not.toHaveAttribute('data-position', before);
    played += next;
  }
}

/** Plays each move that "Finish the win" tells, up to the end. */
export async function finishAsTold(page: Page, input: Input) {
  for (;;) {
    await expect(phase(page)).toHaveAttribute('data-phase', /open|done/, SLOW);
    if ((await phase(page).getAttribute('data-phase')) === 'done') return;
    const count = await stones(page).count();
    const ringed = page.locator('[data-column]:has([data-better])').first();
    await playColumn(page, await ringed.getAttribute('data-column'), input);
    await expect(stones(page)).not.toHaveCount(count);
  }
}
