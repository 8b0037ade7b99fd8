import { expect } from '@playwright/test';
import { By, type WebDriver } from 'selenium-webdriver';

const RETRY = { intervals: [50, 100], timeout: 30_000 };

/** A board that has collapsed has smaller cells than this. */
const MIN_CELL_PX = 36;

/** Runs in the page. Whether a click on the element's middle would reach it. */
function takesClick(element: Element) {
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const isOnTop = element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return isOnTop && !element.matches(':disabled, [aria-disabled="true"]');
}

/** Runs in the page. The size of each cell, and whether the window shows all of it. */
function measureCells(selector: string) {
  const { clientWidth, clientHeight } = document.documentElement;
  return [...document.querySelectorAll<HTMLElement>(selector)].map((cell) => {
    const { width, height, top, right, bottom, left } = cell.getBoundingClientRect();
    // Edges fall on fractions of a pixel.
    const isWhole = Math.min(top, left, clientWidth - right, clientHeight - bottom) > -1;
    return { name: cell.dataset.cell, width, height, isWhole };
  });
}

/** The browser's one tab. WebDriver waits for nothing but a load, so every step here retries. */
export class Tab {
  constructor(
    private readonly driver: WebDriver,
    private readonly server: string,
  ) {}

  open = (path: string) => this.driver.get(this.server + path);

  reload = () => this.driver.navigate().refresh();

  /** The values of `data-NAME` on all the elements that have it and match `filter`. */
  data = (name: string, filter = ''): Promise<string[]> =>
    this.driver.executeScript(
      (selector, attribute) =>
        [...document.querySelectorAll(selector)].map((one) => one.getAttribute(attribute)),
      `${filter}[data-${name}]`,
      `data-${name}`,
    );

  expectData = (name: string, values: unknown, filter = '') =>
    expect(async () => {
      expect(await this.data(name, filter), `${filter}[data-${name}]`).toEqual(values);
    }).toPass(RETRY);

  expectStones = (count: number, scope = '') =>
    this.expectData('stone', Array(count).fill(expect.any(String)), `${scope} [data-cell]`);

  /** A button may be covered for a moment, against the rest of a double click. */
  click = (selector: string) =>
    expect(async () => {
      const element = await this.driver.findElement(By.css(selector));
      const isReady = await this.driver.executeScript(takesClick, element);
      expect(isReady, `${selector} takes a click`).toBe(true);
      await element.click();
    }).toPass(RETRY);

  act = (action: string) => this.click(`[data-action="${action}"]`);

  /** Never the same column twice running: the board would take that for a double click. */
  async play(moves: string, scope = '') {
    let count = (await this.data('stone', `${scope} [data-cell]`)).length;
    for (const move of moves) {
      await this.click(`${scope} [data-column="${move}"]`);
      await this.expectStones(++count, scope);
    }
  }

  async expectNoSidewaysScroll() {
    const overflow = await this.driver.executeScript(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
    expect(overflow, 'sideways scroll').toBeLessThanOrEqual(0);
  }

  expectWholeBoard = (scope = '') =>
    expect(async () => {
      const cells = await this.driver.executeScript(measureCells, `${scope} [data-cell]`);
      expect(cells).toHaveLength(42);
      const faulty = cells.filter(
        ({ width, height, isWhole }) =>
          !isWhole || width < MIN_CELL_PX || Math.abs(width / height - 1) > 0.1,
      );
      expect(faulty, 'cells that are cut off, small or not square').toEqual([]);
      await this.expectNoSidewaysScroll();
    }).toPass(RETRY);
}
