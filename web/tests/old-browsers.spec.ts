import { readdirSync, readFileSync } from 'node:fs';
import { column, expectStatus, PHONE, playMoves, stones } from './support/board';
import { expect, test } from './support/fixture';
import { action, openGame, WIN } from './support/game';
import { kept } from './support/library';

const ASSETS = new URL('../../crates/site/generated/web/assets/', import.meta.url);

const SAFARI_15 =
  'Mozilla/5.0 (iPad; CPU OS 15_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/15.0 Mobile/15E148 Safari/604.1';

/** Takes away what scripts can use today, and cannot in Safari 15.0 or Chrome 96. */
function age() {
  for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'with']) {
    delete Array.prototype[name];
  }
  for (const name of ['structuredClone', 'BroadcastChannel', 'HTMLDialogElement'])
    delete window[name];
  delete String.prototype.at;
  delete Object.hasOwn;
  delete AbortSignal.timeout;
  delete AbortSignal.prototype.throwIfAborted;
  delete Crypto.prototype.randomUUID;
  delete Navigator.prototype.storage;
}

test('the styles use nothing that Safari 15 or Chrome 96 would drop', () => {
  const tooNew =
    /:has\(|color-mix|light-dark|\dcq\w|@container|@layer|\dlh|[;{](translate|rotate|scale):|[<>]=/;
  const sheets = readdirSync(ASSETS).filter((name) => name.endsWith('.css'));
  expect(sheets.length).toBeGreaterThan(0);
  for (const name of sheets) {
    const text = readFileSync(new URL(name, ASSETS), 'utf8');
    expect(text.match(tooNew)?.[0], name).toBeUndefined();
    expect(text.replace(/@supports \(height:100svh\)\{.*?\}\}/, ''), name).not.toMatch(/\d[sdl]vh/);
  }
});

test.describe('in the oldest browsers', () => {
  test.use({ userAgent: SAFARI_15, viewport: PHONE });
  test.beforeEach(({ page }) => page.addInitScript(age));

  test('the game for two and the guide work', async ({ page }) => {
    await openGame(page);
    await action(page, 'coach').click();
    await playMoves(page, WIN);
    await expectStatus(page, 'won-1');
    expect((await kept(page)).games).toHaveLength(1);
    await page.goto('/guide');
    const exercise = page.locator('[data-exercise]').first();
    await column(exercise, 4).click();
    await expect(stones(exercise)).toHaveCount(1);
  });

  test('a page that needs more says so', async ({ page }) => {
    await page.goto('/en/computer');
    await expect(page.getByRole('alert')).toContainText(/too old.*Safari 15\.4/);
  });
});

for (const [name, spoil] of Object.entries({
  'with no WebAssembly': () => delete window.WebAssembly,
  'whose WebAssembly is too old': () => {
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct() {
        throw new WebAssembly.CompileError('invalid table element type');
      },
    });
  },
})) {
  test(`a browser ${name} is told the true cause`, async ({ page }) => {
    await page.addInitScript(spoil);
    await page.goto('/en/');
    await expect(page.getByRole('alert')).toContainText(
      /too old.*Safari 15, Chrome 96, Firefox 98/,
    );
    await expect(page.getByRole('alert')).not.toContainText('connection');
    await page.getByRole('link', { name: 'Read the guide' }).click();
    await expect(page.locator('[data-load="old"]')).toHaveCount(3);
    await expect(page.locator('.exercise-solution .picture').first()).toBeVisible();
  });
}
