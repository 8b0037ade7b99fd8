// Draws crates/site/icons from src/styles/icon.svg. Run it with `npm run icons`.

import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';

const svg = readFileSync(new URL('../src/styles/icon.svg', import.meta.url), 'utf8');
const background = svg.match(/<rect[^>]* fill="([^"]+)"/)[1];
const save = (name, bytes) =>
  writeFileSync(new URL(`../../crates/site/icons/${name}`, import.meta.url), bytes);

/** With a `margin`, in percent, the icon fills its square, for a system that cuts its own shape. */
async function draw(page, size, margin) {
  const style = margin ? `padding: ${margin}%; background: ${background}` : '';
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin: 0; line-height: 0; ${style}">${svg}`);
  return page.screenshot({ omitBackground: true });
}

/** An ICO file that holds one PNG. */
function ico(png, size) {
  const header = Buffer.from([
    0,
    0,
    1,
    0,
    1,
    0,
    size,
    size,
    0,
    0,
    1,
    0,
    32,
    0,
    ...Array(8).fill(0),
  ]);
  header.writeUInt32LE(png.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, png]);
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
});
const page = await browser.newPage();
save('favicon.ico', ico(await draw(page, 48), 48));
save('icon-192.png', await draw(page, 192));
save('icon-512.png', await draw(page, 512));
save('icon-maskable.png', await draw(page, 512, 14));
save('apple-touch-icon.png', await draw(page, 180, 4));
await browser.close();
