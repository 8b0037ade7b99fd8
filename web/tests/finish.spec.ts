// "Finish the win": carrying a plan out, slipping, coming back, and the ways that lead there.

import { openAnalysis, reason } from './support/analysis';
import { expectAccessible } from './support/axe';
import { column, PAST_GUARD_MS, PHONE, pause, stones } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action } from './support/game';
import {
  finishAsTold,
  inJune,
  milestones,
  phase,
  playColumn,
  press,
  words,
} from './support/learning';
import { breakEngine, kept } from './support/library';
import { openMoves, walkTour } from './support/review';
import { doubleTap } from './support/touch';

/** Yellow wins with a2 and the routine, and loses with d2. */
const QUIET = '65555633764663213';
/** Red wins with f3, and then takes c5. */
const MARKED = '44444363335764';
/** Yellow wins in six moves or so. */
const SHORT = '1544325455344573236334511';

const marks = (page) => page.locator('[data-mark="take"], [data-mark="avoid"]');
const ring = (page) => page.locator('[data-better]');
const help = (page, name: string) => page.locator(`[data-help="${name}"]`);
const expectPhase = (page, name: string) =>
  expect(phase(page)).toHaveAttribute('data-phase', name, SLOW);

async function open(page, moves: string, home = '/en/') {
  await page.goto(`${home}finish?pos=${moves}`);
  await expectPhase(page, 'open');
}

test.use({ viewport: PHONE, hasTouch: true });

for (const [input, home] of [
  ['touch', '/'],
  ['keyboard', '/en/'],
] as const) {
  test(`a win is finished by ${input}, and the help fades`, async ({ page }) => {
    await open(page, SHORT, home);
    await press(page, 'routine', input);
    await expect(page.locator('[data-routine] li')).toHaveCount(7);
    await expect(page.locator('fieldset.board-frame')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await finishAsTold(page, input);
    await expect(page.locator('[data-status]')).toHaveAttribute('data-status', 'won-2');
    await expectAccessible(page);
    await expect.poll(() => milestones(page, 'finish')).toEqual([`told-${SHORT}`]);
    await press(page, 'again', input);
    await expect(help(page, 'marks')).toHaveAttribute('aria-pressed', 'true');
    await expect(stones(page)).toHaveCount(SHORT.length);
  });
}

test('whose turn it is stays true while a plan is slow to come', async ({ page }) => {
  // The engine never hears of the board after the reply.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.task !== 'finish' || message.input.played.length < 2) post.call(this, message);
    };
  });
  await open(page, MARKED);
  await column(page, 6).tap();
  await expect(stones(page)).toHaveCount(MARKED.length + 2, SLOW);
  await expect(page.locator('[data-announcer]')).toHaveText(/Yellow, column .* Your turn\.$/);
  await expect(page.locator('[data-status]')).toHaveText('Your turn');
  await expectPhase(page, 'working');
});

test('each help shows less, and a move of one’s own gets a new plan', async ({ page }) => {
  await open(page, MARKED);
  await expect(page.locator('[data-cell="c5"] [data-mark="take"]')).toBeVisible();
  await expect(words(page)).toContainText(/column 6.*when it is safe/);
  await help(page, 'marks').tap();
  await column(page, 6).tap();
  await expect(stones(page)).toHaveCount(MARKED.length + 2, SLOW);
  await expectPhase(page, 'open');
  await expect(ring(page)).toHaveCount(0);
  await action(page, 'restart').tap();
  await expect(marks(page)).toHaveCount(1);
  await help(page, 'none').tap();
  await expect(marks(page).or(ring(page))).toHaveCount(0);

  await open(page, QUIET);
  await column(page, 7).tap();
  await expect(words(page)).toContainText(/new plan|No plan yet/, SLOW);
});

test('a slip stops the game, names its step, and comes back the next day', async ({ page }) => {
  await inJune(page, 1);
  await open(page, QUIET, '/');
  await column(page, 4).tap();
  await expectPhase(page, 'slipped');
  await expect(page.locator('[data-missed]')).toHaveAttribute('data-missed', '4');
  await expectAccessible(page);
  await page.reload();
  await expectPhase(page, 'slipped');
  await page.locator('.site-language').click();
  await expect(words(page)).toContainText('Stay safe', SLOW);
  await action(page, 'retry').tap();
  await expect(stones(page)).toHaveCount(QUIET.length);
  const card = async () => (await kept(page, ['cards'])).cards;
  await expect.poll(card).toMatchObject([{ moves: QUIET, goal: 'win', streak: 0 }]);

  await inJune(page, 2);
  await page.goto('/en/today');
  await page.locator('[data-today="finish"]').tap();
  await expect(page).toHaveURL(`/en/finish?pos=${QUIET}`, SLOW);
  await expect(phase(page)).toContainText('You slipped here before', SLOW);
  await expect(help(page, 'marks')).toHaveAttribute('aria-pressed', 'true');
  await action(page, 'retire').tap();
  await expect.poll(card).toMatchObject([{ streak: 255 }]);
  await page.goBack();
  await expect(page).toHaveURL('/en/today');
});

test('a position that came back and is finished on time waits longer', async ({ page }) => {
  await inJune(page, 1);
  // Red has four to make in column 6.
  await open(page, '41565544325432');
  await column(page, 7).tap();
  await expect(page.locator('[data-missed]')).toHaveAttribute('data-missed', '1', SLOW);
  await inJune(page, 2);
  await page.goto('/en/finish');
  await expectPhase(page, 'open');
  await column(page, 6).tap();
  await expectPhase(page, 'done');
  await expect.poll(async () => (await kept(page, ['cards'])).cards).toMatchObject([{ streak: 1 }]);
  await action(page, 'next').tap();
  await expect(page.locator('[data-position]')).toHaveAttribute('data-position', /^.{15,}$/, SLOW);
});

test('a double tap plays one stone and takes back one, and a second tab starts afresh', async ({
  page,
  context,
}) => {
  await page.clock.install();
  await open(page, QUIET);
  await column(page, 4).dblclick();
  await expectPhase(page, 'slipped');
  await expect(stones(page)).toHaveCount(QUIET.length + 1);
  expect(await doubleTap(page, action(page, 'retry'))).toEqual(['retry', null]);
  await pause(PAST_GUARD_MS);
  await playColumn(page, 1, 'touch');
  await expect(stones(page)).toHaveCount(QUIET.length + 2, SLOW);
  const second = await context.newPage();
  await open(second, QUIET);
  await expect(stones(second)).toHaveCount(QUIET.length);
});

test('the site deals graded wins and draws, and the winner’s side whoever is to move', async ({
  page,
}) => {
  await page.goto('/en/finish?grade=3');
  await expect(marks(page)).toHaveCount(3, SLOW);
  await expect(page).toHaveURL(/pos=\d{12,24}&grade=3$/);
  await page.locator('[data-grade="draw"]').tap();
  await expect(phase(page)).toContainText('Hold the draw', SLOW);
  await open(page, `${MARKED}6`);
  await expect(phase(page)).toContainText('You are Red');
  await expect(stones(page)).toHaveCount(MARKED.length + 2);
  await open(page, '44');
  await expect(words(page)).toContainText(/No plan yet.*column 4/);
});

test.describe('what cannot be finished', () => {
  test.use({ expectedErrors: /net::ERR_|Failed to fetch/ });

  test('gets its cause and a way on', async ({ page }) => {
    for (const [moves, cause] of [
      ['1212121', 'already over'],
      ['4444444', 'column 4 is full'],
    ]) {
      await page.goto(`/en/finish?pos=${moves}`);
      await expect(page.locator('[data-problem]')).toContainText(cause, SLOW);
      await expect(action(page, 'next')).toHaveAttribute('href', '/en/finish');
    }
    await breakEngine(page);
    await page.goto(`/en/finish?pos=${QUIET}#attempt={"played":"9"}`);
    await expect(page.locator('[data-problem]')).toContainText('connection', SLOW);
    await page.context().unrouteAll();
    await action(page, 'retry').tap();
    await expectPhase(page, 'open');
  });
});

test('it is one press from the analysis board, a hint and a review', async ({ page }) => {
  await openAnalysis(page, MARKED);
  await expect(reason(page)).toHaveAttribute('data-reason', 'plan', SLOW);
  await action(page, 'finish').tap();
  await expect(page).toHaveURL(`/en/finish?pos=${MARKED}`);

  await page.goto(`/en/computer?pos=${QUIET}&level=7`);
  for (const step of ['idea', 'cells', 'move']) {
    await action(page, 'hint').tap();
    await expect(page.locator(`[data-coach="${step}"]`)).toBeVisible(SLOW);
  }
  await expect(page.locator('[data-cell="a2"] [data-mark="ghost"]')).toBeVisible();
  await expect(action(page, 'finish')).toHaveAttribute('href', `/en/finish?pos=${QUIET}`);

  await page.goto(`/en/review?pos=${QUIET}44`);
  const link = (kind: string) => page.locator(`[data-finish="${kind}"]`);
  await walkTour(page);
  await expect(link('spoiled')).toHaveAttribute('href', `/en/finish?pos=${QUIET}`);
  await openMoves(page);
  await expect(link('spoiled')).toHaveAttribute('href', `/en/finish?pos=${QUIET}`);
  await expect(link('other-side')).toHaveAttribute('href', `/en/finish?pos=${QUIET}4`);
});
