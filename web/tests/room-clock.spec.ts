import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { PHONE } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action, status } from './support/game';
import { rows } from './support/library';
import { expectNoScrolling } from './support/look';
import { expectEverywhere, playInTurn, startGame } from './support/room';

test.use({ viewport: PHONE, expectedErrors: /ERR_INTERNET_DISCONNECTED/ });

const face = (page: Page, player: number) =>
  page.locator(`[data-clock="${player}"] [role="timer"]`);

async function secondsOn(page: Page, player: number) {
  const [minutes, seconds] = (await face(page, player).innerText()).split(':').map(Number);
  return 60 * minutes + seconds;
}

test('a reload shows the true time, and the loss on time is kept and reviewed', async ({
  page,
  guest,
}) => {
  await startGame(page, guest, '/en/', { initial: 5 });
  await playInTurn(page, guest, '45');
  await expect(face(guest, 1)).not.toHaveText('0:05');
  await page.reload();
  expect(await secondsOn(page, 1)).toBeLessThan(5);
  await expect(face(page, 2)).toHaveText('0:05');

  await expect(status(guest)).toHaveText('Otter ran out of time. You win', SLOW);
  await expectEverywhere([page, guest], 'won-2');
  await expect(face(page, 1)).toHaveText('0:00');
  await action(page, 'review').click();
  await expect(page.locator('main')).toContainText('ran out of time', SLOW);
  await page.goto('/en/games');
  await expect(rows(page)).toContainText('You ran out of time');
});

test('a chosen clock is told to the guest, warns a screen reader twice, and ends no game itself', async ({
  page,
  guest,
}) => {
  const pages = [page, guest];
  for (const each of pages) await each.clock.install();
  await page.goto('/en/friend');
  await page.locator('[name="clock"]').selectOption('normal');
  await action(page, 'create').click();
  await guest.goto(await page.locator('[data-link="invite"]').inputValue());
  await expect(guest.locator('[data-clock-setting]')).toHaveText('Clock: 2 min, +3 s a move');
  await action(guest, 'join').click();
  await expect(page.locator('[role="timer"]')).toHaveText(['2:00', '2:00']);
  await expect(page.locator('[data-running]')).toHaveCount(0);
  await playInTurn(page, guest, '45');
  await expect(page.locator('[data-clock="1"]')).toHaveAttribute('data-running');
  await expectNoScrolling(page);
  await expectAccessible(page);

  for (const each of pages) {
    // Cut off, since each answer would bring the true time back.
    await each.context().setOffline(true);
    await each.evaluate(() => {
      const own = document.querySelector('[data-clock-warning]');
      globalThis.said = [];
      const listener = new MutationObserver(() => globalThis.said.push(own.textContent));
      listener.observe(own, { subtree: true, childList: true, characterData: true });
    });
    await each.clock.runFor(122_000);
    await expect(face(each, 1)).toHaveText('0:00');
  }
  const said = await Promise.all(pages.map((each) => each.evaluate(() => globalThis.said)));
  expect(said).toEqual([
    [expect.stringMatching(/^(30|29) s/), expect.stringMatching(/^(10|9) s/)],
    [],
  ]);
  await expectEverywhere(pages, 'turn-1');

  await page.context().setOffline(false);
  await expect.poll(() => secondsOn(page, 1)).toBeGreaterThan(0);
});
