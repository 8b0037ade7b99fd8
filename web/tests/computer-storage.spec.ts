import { expectStatus, playMoves, stones } from './support/board';
import {
  MATCH_1,
  MATCH_KEY,
  matchText,
  openComputer,
  openMatch,
  storedMatch,
} from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, WIN } from './support/game';
import { blockStorage, fillStorage, stored } from './support/storage';

async function expectPlayable(page, problem) {
  await playMoves(page, '4');
  await expect(stones(page)).toHaveCount(2, SLOW);
  if (problem) await expect(page.locator(`[data-storage="${problem}"]`)).toBeVisible();
}

test('version 1 opens whole', async ({ page }) => {
  await openComputer(page, { [MATCH_KEY]: MATCH_1 });
  await expectStatus(page, 'turn-2');
  await expect(stones(page)).toHaveCount(3);
  await expect(action(page, 'choose')).toHaveAttribute('data-level', '3');
  await playMoves(page, '3');
  await expect(stones(page)).toHaveCount(5);
  expect(await storedMatch(page)).toMatchObject({ version: 2, seed: 2024, player: 2 });
});

test('a stored turn always gets the same reply', async ({ page }) => {
  const replies = [];
  while (replies.length < 3) {
    await openMatch(page, { level: 1, moves: '4' });
    await expect(stones(page)).toHaveCount(2, SLOW);
    replies.push((await storedMatch(page)).moves);
  }
  expect(new Set(replies).size).toBe(1);
});

test('a damaged game is set aside, and a new one plays', async ({ page }) => {
  const faults = [
    { level: 0 },
    { player: 3 },
    { seed: 2 ** 32 },
    { moves: '1111111' },
    { moves: WIN, resigned: true },
    { touched: 'yesterday' },
  ];
  for (const text of ['{', ...faults.map(matchText)]) {
    await openComputer(page, { [MATCH_KEY]: text });
    await expect(page.locator('[data-storage="damaged"]'), text).toBeVisible();
  }
  await expectPlayable(page, null);
  expect(await stored(page, `${MATCH_KEY}.damaged.1`)).toBe(matchText(faults.at(-1)));
});

test('a newer version is left alone', async ({ page }) => {
  await openMatch(page, { version: 3 });
  await expectPlayable(page, 'newer');
  expect(await stored(page, MATCH_KEY)).toBe(matchText({ version: 3 }));
});

test('blocked storage still plays', async ({ page }) => {
  await blockStorage(page);
  await openComputer(page);
  await expectPlayable(page, 'unavailable');
});

test('full storage still plays', async ({ page }) => {
  await openComputer(page);
  await fillStorage(page);
  await expectPlayable(page, 'unavailable');
});
