import { expectAccessible } from './support/axe';
import { expectStatus, PHONE } from './support/board';
import { expect, SLOW, test } from './support/fixture';
import { action, openGame } from './support/game';
import {
  breakEngine,
  downloaded,
  exported,
  finishGame,
  importFile,
  importOutcome,
  keptGames,
  OPEN_THREE_GAME,
  openGames,
  reviewOf,
  rows,
} from './support/library';
import { LIBRARY_1, manyGames, upgraded } from './support/saved';
import { blockStorage } from './support/storage';

test('a finished game is kept once, and the same game played again is another', async ({
  page,
  context,
}) => {
  const [other, list] = [await context.newPage(), await context.newPage()];
  await openGames(list);
  await expect(list.locator('.games-empty')).toBeVisible();
  await openGame(other);
  await finishGame(page, ['수달', '']);
  await expectStatus(other, 'won-1');
  await page.reload();
  await action(other, 'new-game').click();
  await expect(rows(list)).toHaveCount(1);
  await expect(rows(list)).toContainText('수달 won · 7 moves');
  await expect(rows(list).getByRole('link')).toHaveAttribute('href', reviewOf(OPEN_THREE_GAME));
  await finishGame(page);
  await expect(rows(list)).toHaveCount(2);
});

test('a deleted game can be put back until the page is left', async ({ page }) => {
  await openGames(page, LIBRARY_1);
  await action(page, 'delete').first().dblclick();
  await expect(rows(page)).toHaveCount(1);
  await action(page, 'restore').click();
  await expect(rows(page)).toHaveCount(2);
  expect(await keptGames(page)).toEqual(upgraded(LIBRARY_1).games);
  await action(page, 'delete').first().click();
  await expect(rows(page)).toHaveCount(1);
  await page.reload();
  await expect(rows(page)).toHaveAttribute('data-game', OPEN_THREE_GAME);
});

test('a long list comes in parts', async ({ page }) => {
  await openGames(page, manyGames(45));
  await expect(rows(page)).toHaveCount(30);
  await action(page, 'more').click();
  await expect(rows(page)).toHaveCount(45);
  await expect(rows(page).nth(30).getByRole('link')).toBeFocused();
});

test('a file is refused with its cause, or imported, listed and exported', async ({ page }) => {
  await openGames(page);
  await importFile(page, LIBRARY_1.replace('4433556', '4444444'));
  await expect(page.locator('[data-import="refused"]')).toContainText('Game 2 in the file');
  await importFile(page, Buffer.from(`\ufeff${LIBRARY_1}`, 'utf16le'));
  await expect(page.locator('[data-import="done"]')).toHaveText('Games added: 2.');
  await importFile(page, Buffer.from(LIBRARY_1.replace('파랑새', 'Álvarez'), 'latin1'));
  await expect(page.locator('[data-import="refused"]')).toContainText('UTF-8');
  await importFile(page, Buffer.from(`\ufeff${LIBRARY_1}`, 'utf16le').swap16());
  await expect(page.locator('[data-import="done"]')).toContainText('Already here: 2.');
  await expect(rows(page)).toContainText(['Red (Player 1) <b>Otter</b>', '파랑새 <b>Otter</b>']);
  expect(await exported(page)).toEqual(upgraded(LIBRARY_1));
});

for (const [problem, text, readable] of [
  ['damaged', LIBRARY_1.replace('4433556', '4444444'), 1],
  ['newer', LIBRARY_1.replace('"version": 1', '"version": 4'), 0],
] as const) {
  test(`${problem} storage is named, and offered as a download`, async ({ page }) => {
    await openGames(page, text);
    await expect(page.locator(`[data-storage="${problem}"]`)).toBeVisible();
    await expect(rows(page)).toHaveCount(readable);
    expect(await downloaded(page, 'save-unread')).toBe(text);
  });
}

test('blocked storage is named, and refuses an import', async ({ page }) => {
  await blockStorage(page);
  await openGames(page);
  await expect(page.locator('[data-storage="unavailable"]')).toBeVisible();
  await importFile(page, LIBRARY_1);
  await expect(importOutcome(page)).toContainText('can’t save them');
  await expect(rows(page)).toHaveCount(0);
});

test.describe('the common mistakes', () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test('are counted by person after a retry, and then need no engine', async ({
    page,
    context,
  }) => {
    const openThrees = page.locator('[data-habit="<b>Otter</b>"] [data-mistake="open-three"]');
    await breakEngine(page);
    await openGames(page, LIBRARY_1);
    await expect(page.getByRole('alert')).toContainText('could not be started');
    await expect(page.getByText('Games checked: 0 of 2.')).toBeVisible();
    await context.unrouteAll();
    await action(page, 'retry').click();
    await expect(openThrees).toContainText('2 times', SLOW);
    await expect(openThrees.getByRole('link')).toHaveAttribute(
      'href',
      '/en/learn?lesson=open-three',
    );
    await expect(page.locator('[data-habit="파랑새"] li')).toHaveCount(0);
    await breakEngine(page);
    await page.reload();
    await expect(openThrees).toContainText('2 times');
  });
});

test('the page meets WCAG 2.2 AA, empty and filled', async ({ page }) => {
  await openGames(page, 'damaged');
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await importFile(page, LIBRARY_1);
  await action(page, 'delete').first().click();
  await expect(page.locator('[data-mistake]')).toBeVisible(SLOW);
  await expectAccessible(page);
});
