import { execFileSync } from 'node:child_process';
import { expect, type Page } from '@playwright/test';
import { column } from './board';
import { binary } from './fixture';
import { action } from './game';

let set = null;

/** The shipped set, so that no test depends on one puzzle being in it. */
export function shipped() {
  set ??= execFileSync(binary, ['puzzles', '--json'], { encoding: 'utf8', maxBuffer: 2 ** 26 })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return set;
}

/** The latest position of a theme, which the engine explains soonest. */
export const ofTheme = (theme: string) =>
  shipped()
    .filter(({ themes, moves }) => themes.includes(theme) && moves.length < 30)
    .sort((a, b) => b.moves.length - a.moves.length)[0];

export const board = (page: Page) => page.locator('[data-position]');

export const expectPhase = (page: Page, phase: string) =>
  expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', phase);

export async function current(page: Page) {
  const id = await board(page).getAttribute('data-puzzle');
  return shipped().find((puzzle) => puzzle.id === id);
}

export async function openPuzzle(page: Page, query = '', home = '/en/') {
  await page.goto(`${home}puzzles${query}`);
  await expectPhase(page, 'open');
  return current(page);
}

export async function playWrong(page: Page, { moves, solutions }) {
  const isOpen = (number) => [...moves].filter((move) => move === `${number}`).length < 6;
  const wrong = [1, 2, 3, 4, 5, 6, 7].find((one) => isOpen(one) && !solutions.includes(one));
  await column(page, wrong).click();
  await expectPhase(page, 'wrong');
}

/** Gives up, and reads the solution's columns, replies included, off the numbered stones. */
export async function revealLine(page: Page) {
  await action(page, 'solution').click();
  await expectPhase(page, 'shown');
  const labelled = await page
    .locator('.mark-label')
    .evaluateAll((labels) =>
      labels.map((label) => [label.textContent, label.closest('[data-column]').dataset.column]),
    );
  return labelled.sort(([a], [b]) => a - b).map(([, number]) => Number(number));
}

export const rating = async (page: Page) =>
  Number(await page.locator('[data-rating]').getAttribute('data-rating'));
