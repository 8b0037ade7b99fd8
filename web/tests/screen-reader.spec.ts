import { expect, SLOW, test } from './support/fixture';
import { status } from './support/game';
import { OPEN_THREE_GAME } from './support/library';
import { ofTheme, openPuzzle, revealLine } from './support/puzzles';
import { openMoves } from './support/review';
import { createRoom, joinRoom, resign } from './support/room';

test('a room greets its guest, and speaks a resignation to both players', async ({
  page,
  guest,
}) => {
  const link = await createRoom(page, { home: '/' });
  await guest.goto(link);
  await expect(status(guest)).toHaveText('친구가 초대했습니다');
  await joinRoom(guest, link, '수달');
  await resign(page);
  await expect(page.locator('[data-announcer]')).toHaveText('수달 님 승리 (상대 기권).');
  await expect(guest.locator('[data-announcer]')).toHaveText('빨강의 기권으로 이겼습니다.');
  await expect(status(page).locator('.stone-2')).toBeVisible();
});

test('the review judges a move in words, and steps by the analysis board’s keys', async ({
  page,
}) => {
  await openMoves(page, `/review?pos=${OPEN_THREE_GAME}`);
  await expect(page.locator('[data-move="3"]')).toHaveAccessibleName(
    '3수, 빨강 e1, 초반 이론, 이길 수 있었는데, 이 수로 상대에게 이길 기회를 주었습니다.',
    SLOW,
  );
  await page.keyboard.press('[');
  await expect(page.locator('[data-ply]')).toHaveAttribute('data-ply', '3');
});

test('a puzzle’s solution is spoken whole', async ({ page }) => {
  await openPuzzle(page, `?id=${ofTheme('forcing-chain').id}`);
  const line = await revealLine(page);
  expect(line.length).toBeGreaterThan(2);
  const spoken = page.locator('[data-phase] [aria-live]').getByRole('listitem');
  await expect(spoken).toContainText(line.map((number) => `column ${number}`));
});
