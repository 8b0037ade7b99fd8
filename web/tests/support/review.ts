import { expect, type Page } from '@playwright/test';
import { SLOW } from './fixture';
import { action } from './game';

export const takeaway = (page: Page) => page.locator('[data-takeaway]');

/** Leaves the tour of the review on this page, or at this address, for its moves. */
export async function openMoves(page: Page, address?: string) {
  if (address) await page.goto(address);
  await action(page, 'moves').press('Enter', SLOW);
  await expect(page.locator('[data-graph]')).toBeVisible();
}

/** Walks to the end of the tour, and gives each screen's moment and sentence. */
export async function walkTour(page: Page) {
  const [said, sentence] = [[], page.locator('.tour > [aria-live]')];
  await expect(sentence).toBeVisible(SLOW);
  while (await action(page, 'next').isVisible()) {
    said.push([await sentence.getAttribute('data-moment'), await sentence.textContent()]);
    await action(page, 'next').press('Enter');
  }
  return said;
}

/** How the first screen fits: its lines of text, the cells it names, and what is out of sight. */
export const firstScreen = (page: Page) =>
  takeaway(page).evaluate((text) => {
    const range = document.createRange();
    range.selectNodeContents(text);
    const lineHeight = Number.parseFloat(getComputedStyle(text).lineHeight);
    const words = `${document.querySelector('.board-status').textContent} ${text.textContent}`;
    const parts = [...document.querySelectorAll('.board, [data-takeaway], main .primary')];
    return {
      lines: Math.round(range.getBoundingClientRect().height / lineHeight),
      cells: words.match(/\b[a-g][1-6]\b|[✓✕]/g)?.length ?? 0,
      buttons: parts.length - 2,
      outOfSight: parts.filter((it) => it.getBoundingClientRect().bottom > innerHeight).length,
    };
  });
