import { type APIRequestContext, expect, type Page } from '@playwright/test';
import { column, PAST_GUARD_MS, pause, stones } from './board';
import { action } from './game';

export const TOURNAMENTS_KEY = 'samok.events';
export const PROJECTOR = { width: 1920, height: 1080 };

/** A page reconnects within eight seconds, and shows a result for four. */
export const LED = { timeout: 20_000 };

export const expectStage = (page: Page, stage: string) =>
  expect(page.locator(`[data-event="${stage}"]`)).toBeVisible(LED);

export const expectProblem = (page: Page, problem: string) =>
  expect(page.locator(`[data-problem="${problem}"]`)).toBeVisible();

/** Makes a tournament as a teacher would, and returns its code. */
export async function hostTournament(
  page: Page,
  home: string,
  choices: Record<string, string> = {},
) {
  await page.goto(`${home}class`);
  for (const [name, value] of Object.entries(choices)) {
    await page.locator(`[name="${name}"]`).selectOption(value);
  }
  await action(page, 'create').click();
  return page.locator('[data-code]').innerText();
}

export async function giveName(page: Page, name: string) {
  await page.locator('[name="name"]').fill(name);
  await pause(PAST_GUARD_MS);
  await action(page, 'join').click();
}

export async function joinTournament(page: Page, link: string, name: string) {
  await page.goto(link);
  await giveName(page, name);
  await expect(page.locator('[data-waiting], [data-room]')).toBeVisible();
}

/** Presses a button that has just appeared, which the guard against double taps would ignore. */
export async function press(page: Page, name: string, text?: string) {
  await pause(PAST_GUARD_MS);
  await action(page, name).filter({ hasText: text }).last().click();
}

export const tokenIn = (page: Page): Promise<string> => page.evaluate(() => history.state.token);

export async function api(request: APIRequestContext, url: string, token: string, data?: object) {
  const headers = { authorization: `Bearer ${token}` };
  return (await request.fetch(url, { method: data ? 'POST' : 'GET', headers, data })).json();
}

/** Waits until both pages show this room, and plays on from the stones that are there. */
export async function playGame(pages: Page[], room: string, moves: string, from = 0) {
  const boards = pages.map((page) => page.locator(`[data-room="${room}"]`));
  for (const board of boards) await expect(stones(board)).toHaveCount(from, LED);
  for (const [index, move] of [...moves].entries()) {
    if (index < from) continue;
    const target = column(boards[index % 2], move);
    await expect(target).not.toHaveAttribute('aria-disabled', LED);
    if (move === moves[index - 2]) await pause(PAST_GUARD_MS);
    await target.click();
    await expect(stones(boards[1 - (index % 2)])).toHaveCount(index + 1, LED);
  }
}
