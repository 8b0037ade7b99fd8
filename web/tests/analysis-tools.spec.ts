import { readFileSync } from 'node:fs';
import { expectPosition, MIDDLE, openAnalysis, paste, problem, WIN_NOW } from './support/analysis';
import { expectAccessible } from './support/axe';
import { column, expectStatus, PHONE } from './support/board';
import { expect, test } from './support/fixture';
import { action } from './support/game';
import { misfits } from './support/look';

test.use({ viewport: PHONE });

test('a bad link gets its cause, and stays until the board changes', async ({ page }) => {
  await page.goto('/en/analysis?pos=4444444');
  await expect(problem(page)).toContainText(/column 4 is full/i);
  await expectStatus(page, 'turn-1');
  await expect(page).toHaveURL(/pos=4444444$/);
  await column(page, 4).click();
  await expectPosition(page, '4');
  await expect(problem(page)).toHaveCount(0);

  await page.goto('/analysis?pos=<b>x');
  await expect(problem(page)).toContainText('링크에 담긴 판을 열 수 없습니다');
  await expect(problem(page).locator('b')).toHaveCount(0);
});

test('a link written another way opens the same position', async ({ page }) => {
  for (const rest of [`?from=x&pos=${[...MIDDLE].join('+')}`, `#pos=${MIDDLE}`]) {
    await page.goto('about:blank');
    await page.goto(`/analysis${rest}`);
    await expectPosition(page, MIDDLE);
  }
});

test('a paste opens any notation, a bad one changes nothing, and Back undoes', async ({ page }) => {
  await openAnalysis(page, MIDDLE);
  await paste(page, '448');
  await expect(problem(page)).toContainText('no column 8');
  await expect(page.getByRole('textbox')).toHaveValue('448');
  await expectPosition(page, MIDDLE);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(action(page, 'paste')).toBeFocused();

  await paste(page, '1. d1 d2 2. e1 e2 3. c1');
  await expectPosition(page, '44553');
  await page.goBack();
  await expectPosition(page, MIDDLE);
  await action(page, 'new-game').click();
  await expectPosition(page, '');
});

test('a board is set up stone by stone, with the cause if no game leads there', async ({
  page,
}) => {
  const cell = (name) => page.locator(`[data-cell="${name}"]`);
  await openAnalysis(page, MIDDLE);
  await action(page, 'setup').click();
  await action(page, 'clear').click();
  await action(page, 'cancel').click();
  await expectPosition(page, MIDDLE);

  await action(page, 'setup').click();
  await action(page, 'clear').click();
  for (const name of ['c1', 'd1', 'e1', 'a3']) await cell(name).click();
  await action(page, 'open').click();
  await expect(problem(page)).toContainText('a3');
  await expectAccessible(page);
  await cell('a3').click();
  await page.locator('[data-brush="2"]').click();
  for (const name of ['d2', 'e2']) await cell(name).click();
  await action(page, 'open').click();
  await expectStatus(page, 'turn-2');
  await expect(cell('e2')).toHaveAttribute('data-stone', '2');
  await expect(page).toHaveURL(/pos=[345]{5}&setup=5$/);
});

test('the link is copied, or offered where there is no clipboard', async ({ page }) => {
  await openAnalysis(page, MIDDLE);
  await action(page, 'copy').click();
  await expect(page.locator('[data-notice="copied"]')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await action(page, 'copy').click();
  await expect(page.getByRole('textbox')).toHaveValue(page.url());
  await expect(page.getByRole('textbox')).toBeFocused();
});

for (const [moves, hide] of [
  ['44', ''],
  ['', '&hide=1'],
]) {
  test(`the link to “${moves}” brings its later moves and other lines, opened or pasted`, async ({
    page,
    guest,
  }) => {
    await page.goto(`/en/analysis?pos=${moves}${hide}#lines=44553.4411`);
    await action(page, 'copy').click();
    await expect(page.locator('[data-notice="copied"]')).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await guest.goto(link);
    await openAnalysis(page, MIDDLE);
    await paste(page, link);
    for (const seen of [guest, page]) {
      await expectPosition(seen, moves);
      await expect(seen.getByText('Move 3: a1 a2')).toBeVisible();
      await expect(action(seen, 'hide')).toHaveText(hide ? 'Show answers' : 'Hide answers');
      await action(seen, 'last').press('Enter');
      await expectPosition(seen, '44553');
    }
    await page.goBack();
    await expectPosition(page, MIDDLE);
  });
}

test('a result that is too wide for its place wraps, and loses no digit', async ({ page }) => {
  await openAnalysis(page, '4', '/');
  // As a phone does that enlarges all text, whatever its unit.
  await page.locator('.score small').evaluateAll((all) => {
    for (const words of all) words.style.fontSize = '16px';
  });
  expect(await misfits(page)).toEqual([]);
});

test('the picture is a PNG of the board', async ({ page }) => {
  await openAnalysis(page, WIN_NOW);
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    action(page, 'picture').click(),
  ]);
  expect(saved.suggestedFilename()).toBe(`samok-${WIN_NOW}.png`);
  const bytes = readFileSync(await saved.path());
  expect(bytes.toString('latin1', 1, 4)).toBe('PNG');
  const colours = await page.evaluate(
    async (file) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(file)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      // Off the centre of a1 and of a2, clear of the stones' signs.
      return [720, 600].map((y) => [...canvas.getImageData(130, y, 1, 1).data.slice(0, 3)]);
    },
    [...bytes],
  );
  expect(colours).toEqual([
    [0xe5, 0x48, 0x3f],
    [0xfb, 0xc9, 0x34],
  ]);
});
