import { WIN_NOW } from './support/analysis';
import { expectStatus, playMoves, stones } from './support/board';
import { openMatch } from './support/computer';
import { expect, test } from './support/fixture';
import { action, DRAW, openGame, openStored, storedGame, WIN } from './support/game';
import { createRoom, joinRoom, resign } from './support/room';
import { stored } from './support/storage';

const [RED, YELLOW] = [330, 392];
const TUNES = { win: [523, 659, 784, 1047], loss: [392, 330, 262], draw: [440, 440] };

/** Notes the pitch of each real oscillator that starts, and counts the vibrations. */
function listen() {
  window.heard = { pitches: [], vibrations: 0 };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    window.heard.pitches.push(this.frequency.value);
    start.call(this, at);
  };
  navigator.vibrate = () => ++window.heard.vibrations > 0;
}

const expectHeard = (page, pitches: number[], vibrations: number) =>
  expect.poll(() => page.evaluate(() => window.heard)).toEqual({ pitches, vibrations });

test.beforeEach(({ context }) => context.addInitScript(listen));

test('stones and ends sound, and a reload or a new game does not', async ({ page }) => {
  await openStored(page, storedGame(WIN.slice(0, -2)));
  await playMoves(page, WIN.slice(-2));
  await expectHeard(page, [YELLOW, RED, ...TUNES.win], 2);
  await page.reload();
  await action(page, 'new-game').click();
  await playMoves(page, '4');
  await expectHeard(page, [RED], 1);
  await openStored(page, storedGame(DRAW.slice(0, -1)));
  await playMoves(page, DRAW.slice(-1));
  await expectHeard(page, [YELLOW, ...TUNES.draw], 1);
});

test('the computer is silent before a gesture, and a resignation is a loss', async ({ page }) => {
  await openMatch(page, { moves: WIN_NOW, player: 2 });
  await expectStatus(page, 'won-1');
  await expectHeard(page, [], 0);
  await openMatch(page, { moves: WIN_NOW });
  await action(page, 'resign').click();
  await expectHeard(page, TUNES.loss, 1);
});

test('a room sounds each stone once, and the end for one’s own side', async ({ page, guest }) => {
  await joinRoom(guest, await createRoom(page));
  await playMoves(page, '4');
  await expect(stones(guest)).toHaveCount(1);
  await playMoves(guest, '4');
  await expect(stones(page)).toHaveCount(2);
  await resign(guest);
  await expectHeard(page, [RED, YELLOW, ...TUNES.win], 3);
});

test('the switch holds across tabs and pages', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(other, '/computer');
  await openGame(page);
  await action(page, 'sound').click();
  await expect(action(other, 'sound')).not.toBeChecked();
  expect(await stored(page, 'samok.sound')).toBe('{"version":1,"on":false}');
  await page.reload();
  await playMoves(page, '45');
  await expect(stones(page)).toHaveCount(2);
  await action(page, 'sound').click();
  await expectHeard(page, [RED], 1);
  await expect(action(other, 'sound')).toBeChecked();
});

test('a browser with no audio and no vibration plays on', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = undefined;
    Object.defineProperty(navigator, 'vibrate', { get: () => undefined, set() {} });
  });
  await openStored(page, storedGame(WIN.slice(0, -2)));
  await playMoves(page, WIN.slice(-2));
  await expectStatus(page, 'won-1');
  await expectHeard(page, [], 0);
});
