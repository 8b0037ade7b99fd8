// What a host can do to a game, and how that reaches its players.

import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { column, stones } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import { keptGames, rows } from './support/library';
import { doubleTap } from './support/touch';
import {
  addPlayers,
  expectStage,
  hostTournament,
  LED,
  playGame,
  press,
  stateOf,
  twoPlaying,
} from './support/tournament';

test.use({ expectedErrors: /status of 40[349]|WebSocket/ });

const FOUR = '1212121';
const keptMoves = async (page: Page) => (await keptGames(page)).map(({ moves }) => moves);

test.describe(() => {
  test.use({ hasTouch: true });

  test('the host pauses the round and one game, and undoes a removal in mid-game', async ({
    page: host,
    stranger,
  }) => {
    await host.clock.install();
    const { game, seated } = await twoPlaying(host, stranger, { games: 1, rounds: 1 });
    const [pupil, other] = seated;
    const paused = host.locator('[data-paused]');
    await playGame(seated, game.room, '12');
    await expect(pupil.locator('.site-header a[href]:visible')).toHaveText(['한국어']);

    await doubleTap(host, action(host, 'pause-round'));
    await expect(paused).toContainText('Paused');
    await expect(column(pupil, 1)).toHaveAttribute('aria-disabled', 'true');
    await expectAccessible(host);
    for (const step of ['pairing', 'pause-game']) await press(host, step);
    await expect(paused).toHaveCount(0);
    for (const step of ['pairing', 'pause-game']) await press(host, step);
    await expect(action(host, 'pause-round')).toHaveText('Resume all');
    await press(host, 'pause-round');
    await playGame(seated, game.room, '121', 2);

    await press(host, 'player', game.players[0].name);
    await press(host, 'remove');
    await expectStage(pupil, 'removed');
    await expect.poll(() => keptMoves(other)).toEqual(['121']);
    await expectAccessible(host);
    await press(host, 'undo-remove');
    await playGame(seated, game.room, FOUR, 3);
    for (const page of seated) await expect.poll(() => keptMoves(page)).toEqual([FOUR]);
  });
});

test('a replay, an overruled four and "both absent" reach the pupils’ lists and records', async ({
  page: host,
  stranger,
}) => {
  const { code, game, seated } = await twoPlaying(host, stranger, { games: 1, rounds: 1 });
  const [winner, loser] = seated;
  async function decide(label: string) {
    await press(host, 'pairing');
    await host.getByLabel(label).check();
    await press(host, 'settle');
  }
  await playGame(seated, game.room, '44');
  await decide('Draw');
  await press(winner, 'go-on');
  await press(winner, 'review');
  const news = (kind: string) => winner.locator(`[data-tournament-news="${kind}"]`);
  await expect(news('over')).toBeVisible(SLOW);

  await host.locator('.last-round summary').click();
  for (const step of ['pairing', 'replay', 'confirm-replay']) await press(host, step);
  await expect(news('game')).toBeVisible();
  await press(winner, 'tournament');
  await playGame(seated, (await stateOf(host, code)).wall[0][0].room, FOUR);
  await expect(stones(host)).toHaveCount(FOUR.length);
  await press(winner, 'go-on');
  await expect(winner.locator('.site-name')).toHaveAttribute('href', '/en/');

  // One pupil has left the tournament's page by now.
  await winner.goto('/en/games');
  await expect(rows(winner)).toHaveText([/You won/]);
  await host.locator('.last-round summary').click();
  await decide(`${game.players[1].name} wins`);
  await expect(loser.locator('[data-outcome]')).toHaveText([/host’s decision.*Won/], LED);
  await winner.reload();
  await expect(rows(winner)).toHaveText([/Your friend won \(by the host’s decision\)/]);
  await press(winner, 'delete');
  await expect(rows(winner)).toHaveCount(0);

  await decide('Both absent');
  await expect(host.locator('tbody [data-field="points"]')).toHaveText(['0', '0']);
  await expect(host.locator('.wall-seat b')).toHaveText(['0', '0']);
  await expect(loser.locator('[data-outcome]')).toHaveText([/Both absent/]);
  await expect.poll(() => keptGames(loser)).toMatchObject([{ ruling: 'both-absent' }]);
  await press(loser, 'review');
  await expect(loser.locator('[data-ruling]')).toContainText('Both absent', SLOW);
  await winner.goto(`/en/c/${code}`);
  await expect(winner.locator('[data-outcome]')).toHaveText([/Both absent/]);
  expect(await keptMoves(winner)).toEqual([]);
});

test('the results say how a bye counts in the tie-breaks, and it does count so', async ({
  page: host,
}) => {
  const code = await hostTournament(host, '/en/', { games: 1, rounds: 1 });
  await addPlayers(host, code, ['Otter', 'Heron', 'Badger']);
  for (const step of ['start-round', 'pairing']) await press(host, step);
  await host.getByLabel('Draw').check();
  await press(host, 'settle');
  await expectStage(host, 'finished');
  await expect(host.locator('main')).toContainText('own score, but at most half of the highest');
  const top = host.locator('tbody tr').first().locator('td');
  // Rank, points, wins, draws, losses, byes, and the two tie-breaks.
  await expect(top).toHaveText(['1', '1', '0', '0', '0', '1', '0.5', '0.5']);
});
