import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** The dark theme changes nothing but colours, and these are the rules that look at them. */
const RULES = { light: WCAG_22_AA, dark: ['color-contrast', 'link-in-text-block'] };

/** Holds the page, or one part of it, to WCAG 2.2 AA, in the light and in the dark. */
export async function expectAccessible(page: Page, part = 'html') {
  // Loading axe takes longer than running it, so a document gets it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(
      async ([part, runOnly]) => {
        // Preloading fetches the style sheets by script, which proves nothing and is slow.
        const { violations } = await axe.run(part, {
          runOnly,
          preload: false,
          resultTypes: ['violations'],
        });
        return violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
        );
      },
      [part, RULES[colorScheme]],
    );
    expect(found, colorScheme).toEqual([]);
  }
}
