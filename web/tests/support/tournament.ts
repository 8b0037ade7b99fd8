import { expect, type Page } from '@playwright/test';
import { column, PHONE, stones } from './board';
import { action } from './game';
import { playStone } from './room';
import { api } from './server';

export const PROJECTOR = { width: 1920, height: 1080 };

/** A page reconnects within eight seconds, and shows a result for four. */
export const LED = { timeout: 20_000 };

export const expectStage = (page: Page, stage: string) =>
  expect(page.locator(`[data-event="${stage}"]`)).toBeVisible(LED);

export const expectProblem = (page: Page, problem: string) =>
  expect(page.locator(`[data-problem="${problem}"]`)).toBeVisible();

/** Makes a tournament through the API, opens it as its host, and returns its code. */
export async function hostTournament(page: Page, home = '/en/', rules = {}) {
  const { code, token } = await api(page.request, '/api/v1/events', { rounds: 3, ...rules });
  await page.goto(`${home}c/${code}#seat=${token}`);
  await expectStage(page, 'lobby');
  return code;
}

/** Joins through the API, and opens the player's page. */
export async function enrol(page: Page, code: string, name: string) {
  const { token } = await api(page.request, `/api/v1/events/${code}/players`, { name });
  await page.goto(`/en/c/${code}#seat=${token}`);
  await expectStage(page, 'waiting');
}

export async function giveName(page: Page, name: string) {
  await page.locator('[name="name"]').fill(name);
  await action(page, 'join').click();
}

export async function joinTournament(page: Page, link: string, name: string) {
  await page.goto(link);
  await giveName(page, name);
  await expect(page.locator('[data-waiting], [data-room]')).toBeVisible();
}

export const press = (page: Page, name: string, text?: string) =>
  action(page, name).filter({ hasText: text }).last().click();

export const tokenIn = (page: Page): Promise<string> => page.evaluate(() => history.state.token);

/** Waits until both pages show this room, and plays on from the stones that are there. */
export async function playGame(pages: Page[], room: string, moves: string, from = 0) {
  const boards = pages.map((page) => page.locator(`[data-room="${room}"]`));
  for (const board of boards) await expect(stones(board)).toHaveCount(from, LED);
  for (const [index, move] of [...moves].entries()) {
    if (index < from) continue;
    await expect(column(boards[index % 2], move)).not.toHaveAttribute('aria-disabled', LED);
    await playStone(boards[index % 2], move, index + 1);
    await expect(stones(boards[1 - (index % 2)])).toHaveCount(index + 1, LED);
  }
}

export const stateOf = async (host: Page, code: string) =>
  api(host.request, `/api/v1/events/${code}`, undefined, await tokenIn(host));

/** A tournament of two whose first game has begun. The pages are in the order of their sides. */
export async function twoPlaying(host: Page, stranger, rules = {}) {
  const code = await hostTournament(host, '/en/', rules);
  const pages: Page[] = [await stranger({ viewport: PHONE }), await stranger({ viewport: PHONE })];
  for (const [id, page] of pages.entries()) await enrol(page, code, `Pupil ${id}`);
  await press(host, 'start-round');
  await expectStage(host, 'playing');
  const [[game]] = (await stateOf(host, code)).wall;
  return { code, game, seated: game.players.map(({ id }) => pages[id]) as Page[] };
}

/** Fills a tournament with players who never open a page. */
export async function addPlayers(host: Page, code: string, names: string[]) {
  for (const name of names) await api(host.request, `/api/v1/events/${code}/players`, { name });
}
