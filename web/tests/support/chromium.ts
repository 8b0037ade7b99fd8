import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const WHOLE = ['chromium', 'chromium-browser', 'google-chrome'];

const args = [
  '--disable-gpu',
  '--disable-quic',
  // A name other than localhost makes the browser withhold what needs HTTPS.
  '--host-resolver-rules=MAP *.test 127.0.0.1',
  '--no-proxy-server',
];

/** Fewer processes to start and to pass messages between. A page sees no difference. */
const FEWER_PROCESSES = [
  '--in-process-gpu',
  '--disable-gpu-compositing',
  '--enable-features=NetworkServiceInProcess2',
  // The first two start a process or a frame for each page. The rest are Playwright's own,
  // whose list this one replaces.
  `--disable-features=${[
    'CrossOriginOpenerPolicy',
    'RenderDocument',
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'HttpsUpgrades',
    'PaintHolding',
  ]}`,
];

/** Launches `$CHROMIUM`, or else the first of these programs that is on PATH. */
function launching(names: string[], flags: string[] = []) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return { executablePath: found, args: [...args, ...flags] };
}

export const WHOLE_BROWSER = launching(WHOLE);

/** It draws no window around each page, which halves the time. */
export const HEADLESS_SHELL = launching(['chromium-headless-shell', ...WHOLE], FEWER_PROCESSES);
