import { expect, type Page } from '@playwright/test';
import { action, openGame } from './game';
import { fixture } from './saved';
import { stored, type Texts } from './storage';

export const MATCH_KEY = 'samok.computer';
const MATCH_1 = fixture('computer-v1');

export const matchText = (fields) =>
  JSON.stringify({ ...JSON.parse(MATCH_1), player: 1, moves: '', ...fields });

export const storedMatch = async (page: Page) => JSON.parse(await stored(page, MATCH_KEY));

/** Opens the computer page, after putting these texts under their keys. */
export const openComputer = (page: Page, texts?: Texts, home = '/en/') =>
  openGame(page, `${home}computer`, texts);

export const openMatch = (page: Page, fields, home?: string) =>
  openComputer(page, { [MATCH_KEY]: matchText(fields) }, home);

export async function choose(page: Page, level: number, player: number) {
  await action(page, 'choose').click();
  await page.locator(`[name="level"][value="${level}"]`).check();
  await page.locator(`[name="player"][value="${player}"]`).check();
  await action(page, 'start').click();
}

/** Keeps every engine from loading, and so the computer thinking, until the result is called. */
export async function holdEngine(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route('**/engine*.wasm', async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

/** Has each engine that starts from now on run this script first. */
export const beforeEngine = (page: Page, script: () => void) =>
  page.context().route('**/assets/worker-*.js', async (route) => {
    const body = `(${script})();${await (await route.fetch()).text()}`;
    await route.fulfill({ body, contentType: 'text/javascript' });
  });

export const withoutSimd = (page: Page) =>
  beforeEngine(page, () => {
    WebAssembly.validate = () => false;
  });

/** Gives the page `ask(task, input)`, which questions a fresh engine of its own. */
export async function addEngine(page: Page) {
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.evaluate((script) => {
    const worker = new Worker(script, { type: 'module' });
    const book = new URL(document.documentElement.dataset.book, location.href).href;
    worker.postMessage({ language: 'en', book });
    let id = 0;
    window.ask = (task, input) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) =>
          data.failure ? reject(data.failure) : data.ready || resolve(data.answer);
        worker.postMessage({ id: ++id, task, input });
      });
  }, page.workers()[0].url());
}

/**
 * Gives a wait after which no stone can still be on its way: the engine has answered or dropped
 * every earlier question, and the page's timers have run. Call it before the page is opened.
 */
export async function watchEngine(page: Page) {
  await page.clock.install();
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...settings) {
        super(...settings);
        window.engine = this;
      }
    };
  });
  return async () => {
    // The engine answers in order, so this question is the last.
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          window.engine.addEventListener('message', ({ data }) => data.id === 0 && resolve());
          window.engine.postMessage({ id: 0, task: 'scores', input: '11111172737225' });
        }),
    );
    await page.clock.runFor(1000);
  };
}
