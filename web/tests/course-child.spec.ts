// What lets a child who hardly reads play alone: the hand, the voice, the coach and "Again".

import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { column, PHONE, stones } from './support/board';
import { matchText, openMatch } from './support/computer';
import { expect, SLOW, test } from './support/fixture';
import { action, note } from './support/game';
import { milestones, phase, words } from './support/learning';
import { expectNoScrolling } from './support/look';
import { expectPhase } from './support/puzzles';
import { storeAsAnotherTab } from './support/storage';
import { addVoices, said, voice } from './support/voice';

test.use({ viewport: PHONE, hasTouch: true });

const hand = (page: Page) => page.locator('[data-hand]');
const marks = (page: Page) => page.locator('[data-mark]');

/** Yellow has three in column 4, and Red is to move. */
const THREATENED = { level: 1, moves: '141474' };
/** Yellow has made that four. */
const LOST = { level: 1, moves: '14147464' };

/** Presses what the hand points at, or else the leftmost open column, until it points at a link. */
const followHand = (page: Page) =>
  page.evaluate(async () => {
    for (let time = 0; ; time += 1000) {
      const pointed = document.querySelector('[data-hand]');
      if (pointed?.matches('a')) return;
      const click = new MouseEvent('click', { bubbles: true });
      Object.defineProperty(click, 'timeStamp', { value: time });
      (pointed ?? document.querySelector('[data-column]:not([aria-disabled])'))?.dispatchEvent(
        click,
      );
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });

test('the hand alone leads from the list of lessons to winning the first test', async ({
  page,
}) => {
  test.setTimeout(180_000);
  const part = ['rules', 'missed-win', 'late-block', 'diagonal', 'missed-diagonal', 'test-1'];
  await page.goto('/learn');
  for (const id of part) {
    await expect(hand(page)).toBeInViewport({ ratio: 1 });
    await hand(page).tap();
    await expect(page.locator('.board')).toHaveAttribute('data-lesson', id);
    await followHand(page);
  }
  await expect.poll(async () => (await milestones(page, 'lesson')).sort()).toEqual(part.sort());
  await hand(page).tap();
  await expectPhase(page, 'look');
  await expect(hand(page)).toHaveCount(0);
});

test('the hand gives an answer away only after a miss, and can keep still', async ({ page }) => {
  await page.clock.install();
  await page.goto('/en/learn?lesson=rules#step=2');
  await expectPhase(page, 'open');
  await expect(hand(page)).toHaveCount(0);
  await page.clock.fastForward(12_000);
  await expect(hand(page)).toHaveAttribute('data-action', 'help');
  await column(page, 7).tap();
  await expect(hand(page)).toHaveAttribute('data-action', 'retry');
  await expectNoScrolling(page);
  await hand(page).tap();
  await expect(hand(page)).toHaveAttribute('data-cell', 'e1');
  const motions = () => page.evaluate(() => document.getAnimations().length);
  expect(await motions()).toBe(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await motions()).toBe(0);
});

test('one press has every card read by the local voice, also on the next page, until the next', async ({
  page,
}) => {
  await addVoices(page);
  await page.goto('/learn?lesson=rules');
  await expect(action(page, 'voice')).toBeVisible();
  expect(await said(page)).toEqual([]);
  await action(page, 'voice').tap();
  await expect(action(page, 'voice')).toHaveAccessibleName('그만 읽기');
  expect(await said(page)).toEqual([['ko_KR local', expect.stringContaining('가운데 사 열을')]]);
  await expectAccessible(page);
  await column(page, 4).tap();
  await expect(stones(page)).toHaveCount(2);
  await column(page, 4).tap();
  await expect.poll(async () => (await said(page)).at(-1)[1]).toContain('디 삼 칸입니다');

  await page.goto('/en/learn?lesson=late-block');
  await expect.poll(() => said(page)).toEqual([['en-US local', await words(page).textContent()]]);
  await action(page, 'voice').tap();
  expect(await page.evaluate(() => window.speaking)).toBeNull();
  await action(page, 'next').tap();
  await expectPhase(page, 'open');
  expect(await said(page)).toHaveLength(1);
});

test('there is no button until the device has a voice of its own for the language', async ({
  page,
}) => {
  await addVoices(page, [voice('ko-KR', false), voice('en-US', true)]);
  await page.goto('/learn?lesson=rules');
  await expectPhase(page, 'open');
  await expect(action(page, 'voice')).toHaveCount(0);
  await page.evaluate(
    (late) => {
      window.voices.push(late);
      speechSynthesis.onvoiceschanged();
    },
    voice('ko-KR', true),
  );
  await expect(action(page, 'voice')).toBeVisible();
});

test('a lost first test leads to Again, and the coach steps in unless it was refused', async ({
  page,
}) => {
  const become = (fields) => storeAsAnotherTab(page, 'samok.test-1', matchText(fields));
  await page.goto('/learn?lesson=test-1');
  await expect(hand(page)).toHaveAttribute('data-cell', 'd1');
  await become(THREATENED);
  await expect(stones(page)).toHaveCount(6);
  await expect(page.locator('[data-hand], [data-mark]')).toHaveCount(0);

  await become(LOST);
  await expect(hand(page)).toHaveAttribute('data-action', 'again');
  await expectNoScrolling(page);
  await hand(page).tap();
  await expect(stones(page)).toHaveCount(0);
  await become(THREATENED);
  await expect(hand(page)).toHaveAttribute('data-cell', 'd4');
  await expect(words(page)).toContainText('막아야 합니다');
  await expectNoScrolling(page);
  await expectAccessible(page);

  await action(page, 'coach').tap();
  await become(LOST);
  await action(page, 'again').tap();
  await expect(phase(page)).toHaveAttribute('data-phase', 'open');
  await expect(action(page, 'coach')).not.toBeChecked();
});

test('the coach and a large Again are there against the first levels only', async ({ page }) => {
  await openMatch(page, THREATENED);
  await expect(marks(page)).toHaveCount(0);
  await action(page, 'coach').tap();
  await page.reload();
  await expect(page.locator('[data-cell="d4"] [data-mark="threat"]')).toBeVisible();
  await expect(note(page)).toContainText('Block the marked cell');
  await expectNoScrolling(page);

  await openMatch(page, { ...LOST, level: 2 });
  await expect(page.locator('.primary')).toHaveText(['Again'], SLOW);
  await expectNoScrolling(page);
  await expectAccessible(page);
  await action(page, 'again').tap();
  await expect(stones(page)).toHaveCount(0);
  await expect(action(page, 'choose')).toHaveAttribute('data-level', '2');

  await openMatch(page, { ...THREATENED, level: 3 });
  await expect(stones(page)).toHaveCount(6);
  await expect(page.locator('[data-mark], [data-action="coach"]')).toHaveCount(0);
});
