import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Holds the page as it stands to WCAG 2.2 AA, in the light and in the dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    // Preloading fetches the style sheets by script, which proves nothing and is slow.
    const axe = new AxeBuilder({ page }).options({ preload: false }).withTags(WCAG_22_AA);
    // The other mode opens a window for each check, which only frames from other origins need.
    const { violations } = await axe.setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
    expect(found, colorScheme).toEqual([]);
  }
}
