// The short walk that a review opens on. Its words and pictures are tested in Rust.

import { readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { expectAccessible } from './support/axe';
import { playMoves, rushMoves, stones } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action, openGame } from './support/game';
import { OPEN_THREE_GAME } from './support/library';
import { enlargeText, misfits } from './support/look';
import { firstScreen, takeaway, walkTour } from './support/review';
import { doubleTap } from './support/touch';

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

const moment = (page) => page.locator('[data-moment]');

test('a finished game leads to one takeaway, through its moments, and to a try', async ({
  page,
}) => {
  await openGame(page, '/en/');
  await rushMoves(page, OPEN_THREE_GAME.slice(0, -1));
  await expect(action(page, 'review')).toHaveCount(0);
  await rushMoves(page, OPEN_THREE_GAME.slice(-1));
  await action(page, 'review').click();
  await expect(takeaway(page)).toContainText(
    'Yellow’s ✕ let Red make three with both ends open',
    SLOW,
  );
  await expect(takeaway(page).getByRole('img').first()).toHaveAccessibleName('e2');
  await expect(page.locator('[data-cell="e2"] [data-mark="danger"]')).toBeVisible();
  await expect(stones(page)).toHaveCount(3);
  await expect(page.locator('[data-graph], [data-move]')).toHaveCount(0);
  expect(await firstScreen(page)).toMatchObject({ cells: 2, buttons: 1, outOfSight: 0 });
  await expectAccessible(page);

  const said = await walkTour(page);
  expect([...new Set(said.map(([kind]) => kind))]).toEqual([null, 'allowed', 'better', 'end']);
  await expect(page.locator('[data-practise="2"] a')).toHaveAttribute('href', /lesson=open-three$/);
  await expect(page.locator('[data-drill]')).toHaveAttribute('href', /^\/en\/puzzles\?theme=/);
  await expectAccessible(page);
  await action(page, 'try').click();
  await playMoves(page, '3');
  await expect(page.locator('[data-try="kept"]')).toBeVisible(SLOW);
  await action(page, 'leave').press('Enter');
  await action(page, 'other-player').press('Enter');
  await expect(takeaway(page)).toContainText('Red made no mistake after the opening');
});

test('a double tap takes one step, which a reload, Back and the other language keep', async ({
  page,
  context,
}) => {
  await page.goto(`/en/review?pos=${OPEN_THREE_GAME}`);
  await expect(takeaway(page)).toBeVisible(SLOW);
  await doubleTap(page, action(page, 'next'));
  await expect(moment(page)).toHaveText('Red now has two threats at once.');
  await page.reload();
  await expect(moment(page)).toHaveText('Red now has two threats at once.', SLOW);
  await page.goto('/en/guide');
  await page.goBack();
  await expect(stones(page)).toHaveCount(5, SLOW);
  await page.getByRole('link', { name: '한국어' }).click();
  await expect(moment(page)).toHaveText('빨강이 두 곳을 한꺼번에 노립니다.', SLOW);
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('[data-win]')).toHaveCount(4);
  for (const _ of [1, 2, 3]) await page.keyboard.press('ArrowLeft');
  await expect(takeaway(page)).toBeVisible();
});

test('someone who resigned while winning is told so, and can finish the win', async ({ page }) => {
  await page.goto('/en/review?pos=35335313344547&end=resignation&winner=2');
  await expect(takeaway(page)).toContainText('Red resigned while winning', SLOW);
  await walkTour(page);
  await expect(page.locator('main .primary')).toHaveAttribute(
    'href',
    '/en/finish?pos=35335313344547',
  );
});

/** Each takeaway that the coach's messages can make of a slip or of a game, at its longest. */
function everyTakeaway(language: string) {
  const source = readFileSync(
    new URL(`../../crates/text/locales/${language}/coach.ftl`, import.meta.url),
    'utf8',
  );
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  const say = (id, values) => bundle.formatPattern(bundle.getMessage(id).value, values);
  const ids = (pattern) => source.match(new RegExp(`^coach-(${pattern})(?= =)`, 'gm'));
  const standing = 'lost-[a-z-]+|tour-was-winning|tour-won-anyway';
  const ways = 'four open-three double-threat stacked-threats chain zugzwang lines'.split(' ');
  const shapes = [
    [standing, 'cause-unblocked', 'advice-blocks'],
    [standing, 'cause-played-under', 'advice-keeps-off'],
    [
      standing,
      'cause-(allowed|unseen)-[a-z-]+',
      'advice-(keeps-off|cuts|cuts-soon|preempts|threatens|builds|holds|wins-first)',
    ],
    ...ways.map((way) => [`cause-missed-${way}`, `advice-wins-${way}`]),
    ['cause-spoiled-threat', 'advice-spoiled-threat'],
    ['tour-(resignation|time)-(win|draw)', 'advice-(resignation|time)', 'tour-go-on-(win|draw)'],
    ['tour-(resignation|time)-loss', 'advice-(resignation|time)'],
    ['tour-only-opening|tour-no-slip', 'tour-plan-[a-z]+', 'advice-(centre|plan)'],
    ['tour-sound[a-z-]*', 'tour-praised|advice-(stronger|keep-on)'],
  ];
  const colours = ids('colour-[12]').map((id) => say(id));
  return [colours, colours.toReversed()].flatMap(([player, opponent]) => {
    const values = { player, opponent, since: 38, count: 2, direction: say('coach-diagonal') };
    const longer = (starts, part) =>
      starts.flatMap((it) => ids(part).map((id) => `${it} ${say(id, values)}`));
    return shapes.flatMap((parts) => parts.reduce(longer, ['']));
  });
}

for (const [language, home] of Object.entries({ ko: '/', en: '/en/' })) {
  test(`every takeaway in ${language} takes three lines at most on a phone`, async ({ page }) => {
    await page.goto(`${home}review?pos=${OPEN_THREE_GAME}`);
    await expect(takeaway(page)).toBeVisible(SLOW);
    const texts = everyTakeaway(language);
    expect(texts.length).toBeGreaterThan(400);
    const tooLong = await takeaway(page).evaluate((shown, texts) => {
      const signs = Object.fromEntries(
        [...shown.querySelectorAll('b')].map((it) => [it.textContent, it.outerHTML]),
      );
      const room = 3.5 * Number.parseFloat(getComputedStyle(shown).lineHeight);
      return texts.filter((text) => {
        shown.innerHTML = text.replace(
          /([✓✕])(\S*)/g,
          (_, sign, rest) => `<span class="tour-word">${signs[sign]}${rest}</span>`,
        );
        return shown.offsetHeight > room;
      });
    }, texts);
    expect(tooLong).toEqual([]);
  });

  test(`each screen of a tour in ${language} fits with large text`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await enlargeText(page);
    await page.goto(`${home}review?pos=744524424555536642122336523317366677`);
    await expect(takeaway(page)).toBeVisible(SLOW);
    while (await action(page, 'next').isVisible()) {
      await action(page, 'next').press('Enter');
      expect(await misfits(page)).toEqual([]);
    }
  });
}
