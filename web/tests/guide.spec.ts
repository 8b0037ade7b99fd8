import { expectAccessible } from './support/axe';
import { expectStatus, PHONE, playMoves, rushMoves, stones } from './support/board';
import { expect, test } from './support/fixture';
import { expectInSight } from './support/look';

const PATHS = ['/guide', '/en/guide'];
const SOLUTIONS = { 'open-three': '44553', 'raised-three': '4543543', diagonal: '23345445255' };

async function open(page, name, path = '/en/guide') {
  await page.goto(`${path}#${name}`);
  const lesson = page.locator(`#${name}`);
  await expectStatus(lesson, 'turn-1');
  return lesson;
}

const feedback = (lesson) => lesson.getByRole('status');

const expectSolved = (lesson, solved) =>
  expect(lesson.locator('[data-solved]')).toHaveCount(solved ? 1 : 0);

const marked = (lesson, kind) =>
  lesson
    .locator(`[data-cell]:has([data-mark="${kind}"])`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));

for (const input of ['pointer', 'keyboard'] as const) {
  test(`by ${input}, an open three wins through either end, and is remembered`, async ({
    page,
  }) => {
    const lesson = await open(page, 'open-three');
    await playMoves(lesson, '4455', input);
    await expectSolved(lesson, false);
    await playMoves(lesson, '3', input);
    await expectSolved(lesson, true);
    await expect(feedback(lesson)).toContainText('Both b1 and f1 win for Red');
    expect(await marked(lesson, 'threat')).toEqual(['b1', 'f1']);
    await playMoves(lesson, '2', input);
    await expect(feedback(lesson)).toContainText('f1 is still open');
    await playMoves(lesson, '6', input);
    await expect(feedback(lesson)).toContainText('Red wins. One move cannot stop');

    const restart = lesson.getByRole('button', { name: 'Start again' });
    await (input === 'pointer' ? restart.click() : restart.press('Enter'));
    await expect(stones(page)).toHaveCount(0);
    await expectSolved(lesson, false);
    await expect(page.locator('.exercise-badge')).toHaveText('Solved before');
    await page.reload();
    await expect(lesson.locator('.exercise-badge')).toHaveText('Solved before');
  });
}

test('a raised three waits, here in yellow and in Korean', async ({ page }) => {
  const lesson = await open(page, 'raised-three', '/guide');
  await rushMoves(lesson, '74543543');
  await expectSolved(lesson, true);
  await expect(feedback(lesson)).toContainText('b2 칸과 f2 칸은 아래가 비어 있어');
  expect(await marked(lesson, 'waiting')).toEqual(['b2', 'f2']);
  await rushMoves(lesson, '12');
  await expect(feedback(lesson)).toContainText('b2 칸에는 바로 둘 수 있으므로 빨강이');
  await rushMoves(lesson, '72');
  await expect(feedback(lesson)).toContainText('노랑의 승리입니다');
});

test('a diagonal counts what each column needs', async ({ page }) => {
  const lesson = await open(page, 'diagonal');
  await rushMoves(lesson, '655');
  await expect(feedback(lesson)).toContainText('column 3 needs 4 more, column 4 needs 3 more');
  await expect(lesson.locator('.mark-label')).toHaveText(['+4', '+3']);
  await expectSolved(lesson, false);
  await rushMoves(lesson, '43443633');
  await expectSolved(lesson, true);
  await expect(feedback(lesson)).toContainText('heights 4, 3, 2, 1, and it took 6 stones');
});

test('each way to miss a shape is explained', async ({ page }) => {
  await open(page, 'open-three');
  for (const [name, moves, words] of [
    ['open-three', '1212121', 'Red made four before the shape was built'],
    ['open-three', '43556', 'Yellow on c1 blocks one end of Red’s three. That leaves only g1'],
    ['open-three', '4747375', 'Yellow can win first on g4'],
    ['open-three', '47473757', 'Yellow won on another line'],
    ['open-three', '44553276', 'Both ends are blocked'],
    ['raised-three', '223344', 'Meanwhile Red can win first on a1'],
    ['raised-three', '23456747513', 'Both ends already have a stone below them'],
    ['diagonal', '455443345336314342255766667752222611111777', 'it is a draw'],
    ['diagonal', '1212121', 'but not diagonally'],
  ]) {
    const lesson = page.locator(`#${name}`);
    await rushMoves(lesson, moves);
    await expect(feedback(lesson), moves).toContainText(words);
    await lesson.locator('[data-action="restart"]').press('Enter');
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  for (const path of PATHS) {
    test(`${path} lands on a late section, and fits with every exercise solved`, async ({
      page,
    }) => {
      const late = await open(page, 'diagonal', path);
      await expect(late.getByRole('heading')).toBeInViewport();
      for (const [name, moves] of Object.entries(SOLUTIONS)) {
        const lesson = page.locator(`#${name}`);
        await rushMoves(lesson, moves);
        await expectSolved(lesson, true);
        await lesson.locator('summary').press('Enter');
        await expect(lesson.locator('figure')).toHaveAttribute('data-moves', moves);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
      if (path === '/guide') await expectAccessible(page);
    });
  }
});

for (const path of PATHS) {
  test(`${path} shows an exercise whole on a phone on its side`, async ({ page }) => {
    await open(page, 'diagonal', path);
    // Each of these gets one of the longest remarks.
    for (const [name, moves] of [
      ['open-three', '43556'],
      ['raised-three', '223344'],
      ['diagonal', '655'],
    ]) {
      const lesson = page.locator(`#${name}`);
      await rushMoves(lesson, moves);
      for (const size of [
        { width: 568, height: 260 },
        { width: 844, height: 340 },
      ]) {
        await page.setViewportSize(size);
        await lesson.locator('.exercise').evaluate((it) => it.scrollIntoView());
        await expectInSight(lesson.locator('.exercise > *'), `${name} at ${size.width}`);
      }
    }
  });
}

test('the contents stay in reach on a desktop, and the guide ends in a game', async ({ page }) => {
  await open(page, 'diagonal');
  await expectAccessible(page, '.guide-contents');
  const link = page.getByRole('link', { name: 'Look one cell up' });
  await expect(link).toBeInViewport();
  await link.click();
  await expect(page.locator('#check-above figure')).toBeInViewport();
  await page.getByRole('link', { name: 'Two players' }).last().click();
  await expect(page).toHaveURL('/en/');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  for (const path of PATHS) {
    test(`${path} shows a picture in every lesson and exercise`, async ({ page }) => {
      await page.goto(path);
      const lessons = await page.locator('.guide-lesson').all();
      expect(lessons).toHaveLength(13);
      for (const lesson of lessons) {
        await expect(lesson.getByRole('img', { name: /[a-g][1-6]/ }).first()).toBeVisible();
      }
      await expect(page.locator('.exercise-feedback').first()).toBeHidden();
    });
  }
});

test.describe('when the rules fail to load', () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test('each exercise shows its solution', async ({ page }) => {
    await page.route('**/*.wasm', (route) => route.abort());
    await page.goto('/guide');
    for (const name of Object.keys(SOLUTIONS)) {
      await expect(page.locator(`#${name} figure`)).toBeVisible();
    }
  });
});

test('a download that hangs is said to be slow, and its board comes when it ends', async ({
  page,
}) => {
  await page.clock.install();
  const held = new Promise((resolve) => page.route('**/study*.wasm', resolve));
  await page.goto('/en/guide');
  const [first, request] = [page.locator('[data-exercise]').first(), await held];
  await page.clock.runFor(10_000);
  await expect(first).toContainText('taking long to load');
  await request.continue();
  await expect(first.locator('[data-column]')).toHaveCount(7);
});
