// A whole tournament, on a laptop's plain HTTP.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { PHONE } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import { keptGames } from './support/library';
import { expectNoScrolling } from './support/look';
import { scan } from './support/room';
import { api } from './support/server';
import {
  expectStage,
  giveName,
  joinTournament,
  LED,
  PROJECTOR,
  playGame,
  press,
  tokenIn,
} from './support/tournament';

/** A name that is not localhost, so that the browser withholds what needs HTTPS. */
const LAPTOP = 'laptop.test';
const NAMES = ['수달', '=1+1', '<b>Otter</b>', '토끼', '늦은 판다'];
/** Player 2 blocks too late. */
const GAME = '1212131';

test.use({
  viewport: PROJECTOR,
  expectedErrors:
    /Cross-Origin-Opener-Policy header|ERR_CONNECTION|ERR_EMPTY|WebSocket|status of 403/,
});

test('a host and five pupils play to the end through a reload, a late join, a removal and a restart', async ({
  page: host,
  stranger,
  ownServer,
  request,
}) => {
  test.setTimeout(240_000);
  await ownServer.start();
  const home = `${ownServer.address.replace('127.0.0.1', LAPTOP)}/`;
  await host.goto(`${home}class`);
  await host.locator('[name="rounds"]').selectOption('2');
  await host.locator('[name="clock"]').selectOption('calm');
  await action(host, 'create').click();
  const code = await host.locator('[data-code]').innerText();
  const link = await scan(host);
  expect(link).toBe(`${home}c/${code}`);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  const token = await tokenIn(host);
  const root = `${ownServer.address}/api/v1`;
  const state = () => api(request, `${root}/events/${code}`, undefined, token);

  const pupils: Page[] = [];
  for (const _ of NAMES) pupils.push(await stranger({ viewport: PHONE }));
  await pupils[0].goto(`${home}class`);
  await pupils[0]
    .locator('[name="code"]')
    .fill(` ${code.slice(0, 3)}-${code.slice(3).toLowerCase()}`);
  await action(pupils[0], 'enter').click();
  await giveName(pupils[0], NAMES[0]);
  await expectStage(pupils[0], 'waiting');
  for (const id of [1, 2, 3]) await joinTournament(pupils[id], link, NAMES[id]);
  await expect(action(host, 'player')).toHaveText(NAMES.slice(0, 4));
  await expectAccessible(host);

  const seated = (game) => game.players.map(({ id }) => pupils[id]);
  const play = (game, moves: string, from = 0) => playGame(seated(game), game.room, moves, from);
  /** Plays on through the API, for a game that would show nothing new. */
  async function finish({ room, players }, from = 0) {
    const tokens = await Promise.all(players.map(({ id }) => tokenIn(pupils[id])));
    for (let ply = from + 1; ply <= GAME.length; ply++) {
      const move = { ply, column: Number(GAME[ply - 1]) };
      await api(request, `${root}/rooms/${room}/moves`, move, tokens[1 - (ply % 2)]);
    }
  }
  await press(host, 'start-round');
  await expectStage(host, 'playing');
  const [top, bottom] = (await state()).wall;
  await play(top[0], '121');
  await expect(host.locator('[data-moves="121"] [data-stone]')).toHaveCount(3);
  await expectNoScrolling(seated(top[0])[0]);
  await expectAccessible(seated(top[0])[0]);
  await expectNoScrolling(host);
  await expectAccessible(host);

  await seated(top[0])[1].reload();
  await host.reload();
  await pupils[4].goto(link);
  await giveName(pupils[4], NAMES[4]);
  await expectStage(pupils[4], 'unadmitted');
  for (const step of ['knocking', 'admit']) await press(host, step);
  await expect(pupils[4].locator('[data-waiting="late"]')).toBeVisible(LED);
  await expect(pupils[4].locator('[data-puzzle]')).toBeVisible();
  await expectAccessible(pupils[4]);

  await ownServer.kill();
  await expect(host.locator('[data-note="offline"]')).toBeVisible(LED);
  await ownServer.start();
  await finish(bottom[0]);
  await play(top[0], GAME, 3);
  await play(top[1], '1');
  await finish(top[1], 1);

  const [removed, spared] = bottom[1].players;
  await press(host, 'player', removed.name);
  await press(host, 'remove');
  await expectStage(pupils[removed.id], 'removed');
  await press(host, 'cancel');
  await press(pupils[spared.id], 'go-on');
  await expect(pupils[spared.id].locator('[data-waiting="paused"]')).toBeVisible(LED);

  await press(host, 'start-round');
  await expectStage(host, 'playing');
  const { wall, byes } = await state();
  expect([wall.length, byes]).toEqual([2, []]);
  const firstGame = wall.find(([{ players }]) => players.some(({ id }) => id === 4))[0];
  await play(firstGame, '12');
  for (const game of wall.flat()) await finish(game, game === firstGame ? 2 : 0);

  await expectStage(host, 'finished');
  await expect(host.locator('tbody [data-field="points"]')).toHaveText(['3', '2', '2', '1']);
  await expect(host.locator('[data-rank="1"] bdi')).toHaveText(spared.name);
  await expect(host.locator('tbody tr').last()).toContainText(NAMES[4]);
  await expect(host.locator('.habits-progress')).toHaveCount(0, SLOW);
  const mistake = host.locator('[data-mistake]').first();
  await expect(mistake).toHaveAttribute('data-mistake', 'late-block', SLOW);
  await expect(mistake.getByRole('link')).toHaveAttribute('href', '/learn?lesson=late-block');
  await expect(host.locator('[data-expires]')).toContainText(/\d{4}년 \d+월 \d+일/);
  await expectAccessible(host);

  const saved = host.waitForEvent('download');
  await press(host, 'csv');
  const table = readFileSync(await (await saved).path(), 'utf8');
  expect(table).toMatch(/^\ufeff순위,이름,점수,.*\r\n1,.*\r\n.*\r\n.*\r\n4,늦은 판다,1,.*\r\n$/);
  await host.emulateMedia({ media: 'print' });
  await expect(host.locator('.standings')).toBeVisible();
  await expect(action(host, 'csv')).toBeHidden();

  const latecomer = pupils[4];
  await expectStage(latecomer, 'finished');
  await expectAccessible(latecomer);
  expect((await keptGames(latecomer)).map(({ moves }) => moves)).toEqual([GAME, GAME]);
  await action(latecomer, 'review').first().click();
  await expect(latecomer.locator('[data-ply]')).toBeVisible(SLOW);
});
