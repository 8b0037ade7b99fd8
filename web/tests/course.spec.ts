import { expectAccessible } from './support/axe';
import { column, PAST_GUARD_MS, PHONE, pause, rushMoves, stones } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import { milestones, playColumn, press, shownColumn, words } from './support/learning';
import { breakEngine, keptGames } from './support/library';
import { expectNoScrolling } from './support/look';
import { expectPhase } from './support/puzzles';
import { blockStorage } from './support/storage';
import { centreOf, doubleTap, touch } from './support/touch';

test.use({ viewport: PHONE, hasTouch: true });

const expectStep = (page, step: number) =>
  expect(page.locator('[data-step]')).toHaveAttribute('data-step', `${step}`);

for (const [input, home] of [
  ['touch', '/'],
  ['keyboard', '/en/'],
] as const) {
  test(`a newcomer takes a lesson by ${input}, and is led to the next`, async ({ page }) => {
    await page.goto(home);
    await page.locator('.site-tabs a').nth(1).click();
    await expect(action(page, 'go-on')).toHaveAttribute('href', `${home}learn?lesson=rules`);
    if (input === 'touch') await expectAccessible(page);
    await page.locator('[data-unit="centre"]').click();
    await expectPhase(page, 'look');
    await press(page, 'next', input);

    await playColumn(page, 1, input);
    await expectPhase(page, 'wrong');
    await expect(words(page)).toContainText(/a1.*3|3.*a1/);
    await expectNoScrolling(page);
    if (input === 'touch') await expectAccessible(page);
    await press(page, 'retry', input);
    await expect(stones(page)).toHaveCount(0);
    for (const step of [2, 3, 4, 5]) {
      await expectStep(page, step);
      await pause(PAST_GUARD_MS);
      await playColumn(page, 4, input);
      await expectPhase(page, 'done');
      await press(page, 'next', input);
    }
    await expectPhase(page, 'finished');
    await expect(action(page, 'practise')).toHaveAttribute('href', /theme=forcing-chain$/);
    await expect(action(page, 'next-lesson')).toHaveAttribute('href', /lesson=open-three$/);
    await press(page, 'contents', input);
    await expect(page.locator('[data-done]')).toHaveAttribute('data-unit', 'centre');
    await expect(action(page, 'go-on')).toHaveAttribute('href', /lesson=open-three$/);
  });
}

test('every step of every lesson can be played through, and fits a phone in Korean', async ({
  page,
  context,
}) => {
  test.setTimeout(180_000);
  const list = await context.newPage();
  await list.goto('/learn');
  await expect(list.locator('[data-unit]')).toHaveCount(33);
  const ids = await list
    .locator('[data-unit]')
    .evaluateAll((all) => all.map((it) => it.dataset.unit));
  const lessons = ids.filter((id) => !id.startsWith('test-'));
  // Only the waits for a reply are cut short.
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (task, ms) => wait(task, ms === 700 ? 0 : ms);
  });
  for (const id of lessons) {
    await page.goto(`/learn?lesson=${id}`);
    await expect(words(page)).toBeVisible();
    const overflowing = await page.evaluate(async () => {
      const find = (selector) => document.querySelector(selector);
      const long = [];
      let time = 0;
      for (let phase = ''; phase !== 'finished'; await new Promise((next) => setTimeout(next, 0))) {
        phase = find('[data-phase]').dataset.phase;
        if (document.documentElement.scrollHeight > innerHeight)
          long.push(find('.talk').textContent);
        const shown = find('[data-column]:has([data-better])');
        // Each press is stamped a second after the last, so that none passes for a double one.
        time += 1000;
        const click = Object.defineProperty(new MouseEvent('click'), 'timeStamp', { value: time });
        (shown ?? find('[data-action="help"]') ?? find('[data-action="next"]'))?.dispatchEvent(
          click,
        );
      }
      return long;
    });
    expect(overflowing, id).toEqual([]);
  }
  // The other tab has seen it all.
  await expect(list.locator('[data-done]')).toHaveCount(lessons.length);
});

test('a reload and a change of language keep the step, and a double tap takes one', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('/en/learn?lesson=%20Follow-Up');
  expect(await doubleTap(page, action(page, 'next'))).toEqual(['next', null]);
  await expectStep(page, 2);
  await page.reload();
  await expectStep(page, 2);
  await page.locator('.site-language').click();
  await expectStep(page, 2);
  await action(page, 'back').click();
  await expectStep(page, 1);

  await page.goto('/en/learn?lesson=nope#step=3');
  await expect(page.locator('[data-problem]')).toContainText('no lesson at this address');
  await page.goto('/en/learn?lesson=pairs#step=99');
  await expectStep(page, 1);
});

test('a lesson keeps its moves through a reload, its end through Back, and its step till later', async ({
  page,
  context,
}) => {
  await page.goto('/en/learn?lesson=centre#step=3');
  await column(page, 1).click();
  await page.reload();
  await expectPhase(page, 'wrong');

  const later = await context.newPage();
  await later.goto('/en/learn');
  await later.locator('[data-unit="centre"]').click();
  await expectStep(later, 4);
  for (const step of [4, 5]) {
    await expectStep(later, step);
    await rushMoves(later, '4');
    await action(later, 'next').click();
  }
  await action(later, 'next-lesson').click();
  await expectPhase(later, 'look');
  await later.goBack();
  await expectPhase(later, 'finished');
  await action(later, 'contents').click();
  await later.locator('[data-unit="centre"]').click();
  await expectStep(later, 1);

  await page.goto('/en/learn?lesson=rules#step=6&finished=');
  await expectPhase(page, 'open');
  await page.goto('/en/learn?lesson=pairs#step=1&played=x');
  await expectStep(page, 1);
});

test.describe('why a move loses', () => {
  test.use({ expectedErrors: /net::ERR_|Failed to fetch/ });

  test('is asked of the coach, and the lesson goes on without it', async ({ page }) => {
    await breakEngine(page);
    await page.goto('/en/learn?lesson=odd-even#step=4');
    await column(page, 1).click();
    await expect(words(page)).toContainText('After a2, Yellow has a way to win.');
    await action(page, 'why').click();
    await expect(words(page)).toContainText('couldn’t be loaded', SLOW);
    await page.context().unrouteAll();
    await action(page, 'why').click();
    await expect(words(page)).not.toContainText(/loaded|Working/, SLOW);
    await action(page, 'retry').click();
    await column(page, 2).click();
    await action(page, 'why').click();
    await expect(words(page)).toContainText(/Yellow.* win/, SLOW);
    await action(page, 'challenge').click();
    await expect(page.locator('[data-sequel="challenge"]')).toBeVisible(SLOW);
    await action(page, 'leave').click();
    // A press on the board takes a wrong move back, once it has had its moment.
    await expect(async () => {
      await touch(page, await centreOf(column(page, 7)));
      await expect(action(page, 'help')).toBeVisible({ timeout: 500 });
    }).toPass();
    await action(page, 'help').click();
    expect(await shownColumn(page)).toBe('6');
  });
});

test('a test is lost, reviewed, tried again and won against level 7', async ({ page }) => {
  await page.goto('/en/learn?lesson=test-4');
  await column(page, 7).click();
  await expect(stones(page)).toHaveCount(27, SLOW);
  await page.reload();
  await expect(stones(page)).toHaveCount(27);
  await expectAccessible(page);
  const isOver = async () => !(await page.locator('[data-status^="turn"]').count());
  async function playOn(choose) {
    while (!(await isOver())) {
      await rushMoves(page, await choose());
      await expect(page.locator('[data-status="turn-1"]')).toHaveCount(0, SLOW);
    }
  }
  await playOn(() =>
    page.locator('[data-column]:not([aria-disabled])').last().getAttribute('data-column'),
  );
  await expect(action(page, 'review')).toHaveAttribute('href', /review\?pos=\d+&start=25&game=/);
  await expect(page.locator('[data-hand], [data-action="coach"]')).toHaveCount(0);
  expect(await milestones(page, 'lesson')).toEqual([]);

  await action(page, 'again').click();
  await expect(stones(page)).toHaveCount(25);
  await playOn(() => page.locator('[data-column]:has([data-last])').getAttribute('data-column'));
  await expect(action(page, 'next-lesson')).toHaveAttribute('href', /lesson=undercut$/);
  expect(await milestones(page, 'lesson')).toEqual(['test-4']);
  expect((await keptGames(page)).map(({ start, end }) => [start, end.winner])).toEqual([
    [25, 1],
    [25, 2],
  ]);
  expect(await page.evaluate(() => localStorage['samok.computer'])).toBeUndefined();
});

test('without storage a lesson can be taken, and says that it is not saved', async ({ page }) => {
  await blockStorage(page);
  await page.goto('/en/learn?lesson=centre#step=4');
  await column(page, 4).click();
  await expectPhase(page, 'done');
  await expect(page.locator('[data-storage]')).toContainText('can’t be saved');
});

test('the coach’s follow-up leads to the lesson on following up', async ({ page }) => {
  await page.goto('/en/analysis?pos=36555542332364444335457111122667');
  await page.locator('[data-lesson="follow-up"]').click(SLOW);
  await expect(words(page)).toContainText('That is following up.');
});
