import { STORAGE_KEY } from './game';

export const stored = (page, key = STORAGE_KEY) =>
  page.evaluate((key) => localStorage.getItem(key), key);

export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  });

/** Leaves the site's database no room, until the result is called. */
export async function limitDatabase(page) {
  await page.goto('/en/guide');
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  return () => session.send('Storage.overrideQuotaForOrigin', { origin });
}

/** As when a browser is set to block all site data. */
export const blockStorage = (page) =>
  page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
