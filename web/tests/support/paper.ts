import type { Locator, Page } from '@playwright/test';
import { pixelsOf } from './look';

export const FORMATS = ['A4', 'Letter'];

/** How many pages come out of the printer, with the browser's defaults. */
export async function printedPages(page: Page, format: string) {
  const pdf = await page.pdf({ format, printBackground: false });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}

/** Shows the page as it prints with "background graphics" off, which emulation alone does not. */
export async function showAsPrinted(page: Page, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ media: 'print', colorScheme });
  await page.evaluate(() => {
    for (const element of document.querySelectorAll<HTMLElement>('*')) {
      if (getComputedStyle(element).getPropertyValue('-webkit-print-color-adjust') !== 'exact') {
        Object.assign(element.style, { background: 'none', boxShadow: 'none' });
      }
    }
    document.documentElement.style.background = 'white';
  });
}

/** The greys, from 0 for black to 255, of a round thing: its mean, and the darkest near its edge. */
export async function greysOf(round: Locator) {
  const { data, width, height } = await pixelsOf(round);
  const [inside, edge] = [[], []];
  for (let index = 0; index < width * height; index++) {
    const [red, green, blue] = data.subarray(4 * index);
    const out = Math.hypot((index % width) / width - 0.5, index / width / height - 0.5);
    if (out < 0.52) (out < 0.4 ? inside : edge).push(0.3 * red + 0.59 * green + 0.11 * blue);
  }
  return { mean: inside.reduce((a, b) => a + b) / inside.length, edge: Math.min(...edge) };
}
