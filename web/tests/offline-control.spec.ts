import { expectAccessible } from './support/axe';
import { PHONE } from './support/board';
import { WHOLE_BROWSER } from './support/chromium';
import { expect } from './support/fixture';
import { action } from './support/game';
import { watchFor } from './support/look';
import {
  expectAnalysis,
  expectGame,
  expectPage,
  expectSaving,
  FOLDER,
  savedKeys,
  test,
  visit,
} from './support/offline';

test.use({ viewport: PHONE });

const button = (page) => action(page, 'save-offline');

test('saving shows its size and progress, and resumes after a failure', async ({ page, host }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.body.dataset.askedToPersist = 'yes';
      return true;
    };
  });
  const expectProgressShown = await watchFor(page, 'progress[aria-label="Saved so far"]');
  await visit(page, `${host.address}${FOLDER}en/games/`);
  await expect(button(page)).toHaveText(/^Save everything \(\d+(\.\d)? MB\)$/);
  await expectAccessible(page, '#offline');
  host.drops = /07-000\.book/;
  await button(page).press('Enter');
  await expectProgressShown();
  await expectSaving(page, 'network');
  await expect(page.locator('body')).toHaveAttribute('data-asked-to-persist', 'yes');
  await expect(page.locator('#offline').getByRole('status')).toContainText('Check your connection');
  await expect(button(page)).toHaveText(/^Go on saving/);
  await expect(button(page)).toBeFocused();
  await expectAccessible(page, '#offline');

  const had = await savedKeys(page);
  expect(`${had}`).toContain('06-000.book');
  host.drops = null;
  host.asked = [];
  await button(page).press('Enter');
  await expectSaving(page, 'saved');
  expect(host.asked.filter((path) => had.includes(host.address + path))).toEqual([]);
});

test('a full device is named as the cause, and nothing is half saved', async ({ page, host }) => {
  const root = host.address + FOLDER;
  const browser = await page.context().newCDPSession(page);
  const origin = host.address;
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 });
  await page.goto(`${root}games/`);
  await expectSaving(page, 'quota');
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 2_000_000 });
  await visit(page, `${root}guide/`);
  await button(page).click();
  await expectSaving(page, 'quota');
  await expect(page.locator('[data-offline]')).toContainText('저장 공간이 부족');
  await host.stop();
  await page.goto(`${root}analysis/`);
  await expectPage(page, 'unsaved');

  await host.start();
  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await page.goto(`${root}games/`);
  await button(page).click();
  await expectSaving(page, 'saved');
});

test('a first install that fails can be tried again', async ({ page, host }) => {
  host.drops = /guide/;
  await page.goto(`${host.address}${FOLDER}en/games/`);
  await expectSaving(page, 'network');
  host.drops = null;
  await button(page).click();
  await expectSaving(page, 'saved');
});

test.describe('on plain HTTP', () => {
  test.use({ expectedErrors: /Cross-Origin-Opener-Policy header has been ignored/ });

  test('the site works, and says why it cannot be saved', async ({ page, server }) => {
    const home = `${server.replace('127.0.0.1', 'classroom.test')}/en/`;
    await expectGame(page, home);
    expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
    await expectAnalysis(page, home);
    await page.goto(`${home}games`);
    await expect(page.locator('[data-offline]')).toContainText('only over HTTPS or on localhost');
    await expect(button(page)).toHaveCount(0);
    await expectAccessible(page, '#offline');
  });
});

test('the browser finds the app installable, and the footer offers it', async ({
  playwright,
  host,
  server,
}) => {
  // Neither the headless shell nor a private window, which other tests get, installs anything.
  const context = await playwright.chromium.launchPersistentContext('', WHOLE_BROWSER);
  const page = await context.newPage();
  const browser = await context.newCDPSession(page);
  for (const root of [`${server}/`, host.address + FOLDER]) {
    for (const home of [root, `${root}en/`]) {
      await visit(page, `${home}games`);
      const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
      expect(installabilityErrors).toEqual([]);
      const { errors, manifest } = await browser.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ startUrl: home, scope: root });
    }
  }
  await expect(action(page, 'install')).toHaveText('Install as an app');
  await context.close();
});
