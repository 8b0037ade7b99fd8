import { expectAccessible } from './support/axe';
import { PHONE, playMoves, stones } from './support/board';
import { expect, test } from './support/fixture';
import { action, openGame, openStored, STORAGE_KEY, storedGame } from './support/game';
import { storeAsAnotherTab, stored } from './support/storage';

const COACHED = '{"version":1,"coach":true}';

const marks = (page) =>
  page
    .locator('[data-mark]')
    .evaluateAll((all) =>
      all.map((mark) => `${mark.parentElement.dataset.cell} ${mark.dataset.mark}`),
    );

test.use({ viewport: PHONE });

test('the coach is off at first, is remembered, and loads no engine', async ({ page, context }) => {
  const fetched: string[] = [];
  context.on('request', (request) => fetched.push(request.url()));
  await openStored(page, storedGame('12121'), '/en/');
  const place = await page.locator('.board-frame').boundingBox();
  await expect(action(page, 'coach')).not.toBeChecked();
  expect(await marks(page)).toEqual([]);
  await action(page, 'coach').click();
  expect(await stored(page, 'samok.settings')).toBe(COACHED);
  await page.reload();
  await expect(page.locator('[data-coach]')).toContainText('Block a4 now');
  expect(await page.locator('.board-frame').boundingBox()).toEqual(place);
  await expectAccessible(page);
  // It advises, and neither stops nor takes back a move.
  await playMoves(page, '7');
  await expect(stones(page)).toHaveCount(6);
  await action(page, 'coach').click();
  expect(await marks(page)).toEqual([]);
  expect(fetched.filter((url) => /engine|worker|book/.test(url))).toEqual([]);
});

for (const home of ['/', '/en/']) {
  test(`each kind of advice is marked and fits at ${home}`, async ({ page }) => {
    await openGame(page, home, { 'samok.settings': COACHED });
    for (const [moves, kind, expected] of [
      ['', 'calm', []],
      ['121212', 'win-now', ['a4 threat']],
      ['12121', 'must-block', ['a4 threat']],
      ['44553', 'double-threat', ['b1 threat', 'f1 threat']],
      ['445', 'open-three', ['c1 focus', 'f1 focus']],
      ['4455', 'fork', ['c1 focus', 'f1 focus']],
      ['23427374', 'under-threat', ['a2 waiting', 'a1 danger', 'e2 waiting', 'e1 danger']],
      ['234273742', 'waiting-threat', ['a2 waiting', 'e2 waiting']],
    ]) {
      await storeAsAnotherTab(page, STORAGE_KEY, storedGame(moves));
      await expect(page.locator('[data-coach]')).toHaveAttribute('data-coach', kind);
      expect(await marks(page)).toEqual(expected);
      const spill = (note) => note.scrollHeight - note.clientHeight;
      expect(await page.locator('[data-coach]').evaluate(spill)).toBe(0);
    }
  });
}
