import type { Page } from '@playwright/test';

export const stored = (page: Page, key: string) =>
  page.evaluate((key) => localStorage.getItem(key), key);

/** By their keys. */
export type Texts = Record<string, string>;

/** Opens a page that finds these texts in local storage. */
export async function openWith(page: Page, path: string, texts?: Texts) {
  const script =
    texts && (await page.addInitScript((all) => void Object.assign(localStorage, all), texts));
  await page.goto(path);
  await script?.dispose();
}

/** Changes what an open page has stored, which is quicker than loading it again. */
export const storeAsAnotherTab = (page: Page, key: string, text: string) =>
  page.evaluate(
    ([key, text]) => {
      localStorage.setItem(key, text);
      dispatchEvent(new StorageEvent('storage', { key }));
    },
    [key, text],
  );

export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      // Adding to a long text would copy all of it each time.
      const key = size > 1024 ? `filler-${size}` : 'filler';
      try {
        localStorage[key] = (localStorage[key] ?? '') + 'x'.repeat(size);
      } catch {}
    }
  });

/** Leaves the site's database no room, until the result is called. */
export async function limitDatabase(page) {
  await page.goto('/robots.txt');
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
