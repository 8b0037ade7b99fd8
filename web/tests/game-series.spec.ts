import { expectStatus, playMoves, rushMoves, stones } from './support/board';
import { expect, test } from './support/fixture';
import { action, expectScore, nameField, openGame, STORAGE_KEY, status, WIN } from './support/game';

test.beforeEach(({ page }) => openGame(page));

test('the score counts a game once, and follows the people through a swap', async ({ page }) => {
  await nameField(page, 1).fill('수달');
  await nameField(page, 2).fill('까치');
  await rushMoves(page, WIN);
  await expect(status(page)).toHaveText('수달 님의 승리입니다');
  await page.reload();
  await expectStatus(page, 'won-1');
  await expectScore(page, 1, 0, 0);

  await action(page, 'swap').dblclick();
  await expect(status(page)).toHaveText('까치 님의 차례입니다');
  await expectScore(page, 0, 1, 0);
  await rushMoves(page, `7${WIN}`);
  await expect(status(page)).toHaveText('수달 님의 승리입니다');
  await expectScore(page, 0, 2, 0);

  await action(page, 'reset-score').click();
  await page.reload();
  await expectScore(page, 0, 0, 0);
  await expect(nameField(page, 2)).toHaveValue('수달');
});

test('an abandoned game counts for nobody', async ({ page }) => {
  await playMoves(page, '43');
  await action(page, 'new-game').click();
  await playMoves(page, '3');
  await expect(page.locator('[data-cell="c1"]')).toHaveAttribute('data-stone', '1');
  await expectScore(page, 0, 0, 0);
});

test('two tabs share one game and count it once', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(other, '/en/');
  await rushMoves(page, WIN.slice(0, -1));
  await expect(stones(other)).toHaveCount(WIN.length - 1);
  await playMoves(other, WIN.slice(-1));
  for (const tab of [page, other]) {
    await expectStatus(tab, 'won-1');
    await expectScore(tab, 1, 0, 0);
  }
});

test('a press on a position that another tab has left plays nothing', async ({ page }) => {
  await playMoves(page, '1');
  // A tab is not told of its own writes, so this one stays unaware.
  await page.evaluate((key) => {
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), moves: '12' });
  }, STORAGE_KEY);
  await playMoves(page, '7');
  await expect(page.locator('[data-move]')).toHaveText(['a1', 'b1']);
});

test('whatever is typed as a name stays text', async ({ page }) => {
  for (const [typed, shown] of [
    ['<img src=x>', '<img src=x> 님'],
    ['{ $who }', '{ $who } 님'],
    ['\u202eabc\u0007', 'abc 님'],
    ['   ', '빨강(플레이어 1)'],
    ['\u3164\u2800\u00ad', '빨강(플레이어 1)'],
    ['가'.repeat(50), `${'가'.repeat(24)} 님`],
  ]) {
    await nameField(page, 1).fill(typed);
    await page.reload();
    await expect(status(page)).toHaveText(`${shown}의 차례입니다`);
  }
});

test('a name that ends in an honorific gets no second one', async ({ page }) => {
  for (const name of [
    '선생님',
    '민수 씨',
    '영어쌤^^',
    '김 군',
    '형',
    '엄마',
    '쌤'.normalize('NFD'),
  ]) {
    await nameField(page, 1).fill(name);
    await expect(status(page)).toHaveText(`${name}의 차례입니다`);
  }
  for (const name of ['태양', '민형', '님프']) {
    await nameField(page, 1).fill(name);
    await expect(status(page)).toHaveText(`${name} 님의 차례입니다`);
  }
});
