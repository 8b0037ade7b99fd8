import { expectAccessible } from './support/axe';
import { PHONE } from './support/board';
import { expect, test } from './support/fixture';
import { action } from './support/game';
import { createRoom, expectNote, expectToFit, playInTurn, scan, startGame } from './support/room';

const notice = (page) => page.locator('[data-notice]');

test('the invitation can be copied and scanned, and a loopback one says so', async ({ page }) => {
  const link = await createRoom(page);
  expect(link).toBe(page.url());
  await expect(page.locator('[data-loopback]')).toContainText('only on this computer');
  await action(page, 'copy').click();
  await expect(notice(page)).toHaveText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(await scan(page)).toBe(link);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(PHONE);
  expect(await scan(page)).toBe(link);
});

test('copying works without the clipboard, and sharing where it exists', async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    navigator.share = async ({ url }) => Object.assign(window, { shared: url });
  });
  const link = await createRoom(page);
  await action(page, 'share').click();
  expect(await page.evaluate(() => window.shared)).toBe(link);
  await action(page, 'copy').click();
  await expect(notice(page)).toHaveText('Copied.');

  await page.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await action(page, 'copy').click();
  await expect(notice(page)).toHaveAttribute('data-notice', 'copy-by-hand');
  expect(await page.evaluate(() => String(getSelection()))).toBe(link);

  await page.goto('/friend');
  await page.locator('[name="name"]').evaluate((field) => field.removeAttribute('maxlength'));
  await page.locator('[name="name"]').press('ControlOrMeta+V');
  await expect(page.locator('[name="name"]')).toHaveValue(link);
});

test('the public URL is in the preview and the invitation, which fits on a phone', async ({
  page,
  ownServer,
  request,
}) => {
  await ownServer.start('--public-url', 'https://samok.example');
  await page.setViewportSize(PHONE);
  await page.addInitScript(() => Object.assign(navigator, { share: async () => undefined }));
  const link = await createRoom(page, { home: `${ownServer.address}/` });
  expect(link).toBe(`https://samok.example${new URL(page.url()).pathname}`);
  expect(await scan(page)).toBe(link);
  await expect(page.locator('[data-loopback]')).toHaveCount(0);
  const image = await page.locator('[property="og:image"]').getAttribute('content');
  expect(image).toBe('https://samok.example/preview/start.png');
  const picture = await request.get(ownServer.address + new URL(image).pathname);
  expect(picture.headers()['content-type']).toBe('image/png');

  await expectToFit(page, '[data-action="share"]');
  await page.goto(page.url().replace('/r/', '/en/r/'));
  await expectToFit(page, '[data-action="share"]');
});

test.describe('a private link', () => {
  test.use({ expectedErrors: /status of 401|ERR_FAILED/ });
  const privateLink = (page) => page.locator('[data-link="carry"]');
  const outcome = (page) => page.locator('[data-revoked]');

  test('carries the seat unseen, and once replaced unseats all but its owner’s tabs', async ({
    page,
    stranger,
  }) => {
    const [guest, phone] = [await stranger(), await stranger()];
    const link = await startGame(page, guest);
    await action(page, 'carry').click();
    await expect(page.getByRole('dialog')).toContainText('Keep this link secret');
    const secret = await privateLink(page).inputValue();
    await action(page, 'cancel').click();
    const token = secret.split('#seat=')[1];
    await expect.poll(() => page.content()).not.toContain(token);

    const urls = [];
    phone.on('request', (request) => urls.push(request.url().split('#')[0]));
    phone.on('websocket', (socket) => urls.push(socket.url()));
    await phone.goto(`${link}#seat=${'0'.repeat(32)}`);
    await expectNote(phone, 'bad-link');
    await phone.goto(secret);
    await expect(phone).toHaveURL(link);
    await playInTurn(phone, guest, '11');
    await playInTurn(page, guest, '22');
    const tab = await phone.context().newPage();
    await tab.goto(link);
    await expect(action(tab, 'resign')).toBeVisible();

    await action(phone, 'carry').click();
    await phone.route('**/seat', (route) => route.abort(), { times: 1 });
    await action(phone, 'revoke').click();
    await expect(outcome(phone)).toHaveAttribute('data-revoked', 'offline');
    await expect(privateLink(phone)).toHaveValue(secret);
    await action(phone, 'revoke').dblclick();
    await expect(outcome(phone)).toHaveAttribute('data-revoked', 'done');
    const fresh = await privateLink(phone).inputValue();
    expect([fresh === secret, await scan(phone)]).toEqual([false, fresh]);
    await expectAccessible(phone);

    await expect(action(page, 'resign')).toHaveCount(0);
    await expectNote(page, 'refused');
    await playInTurn(tab, guest, '33');
    await phone.reload();
    await playInTurn(phone, guest, '55');
    await page.goto(fresh);
    await playInTurn(page, guest, '6');
    expect(urls.join()).not.toContain(token);
  });
});
