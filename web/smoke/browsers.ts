import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import http from 'selenium-webdriver/http/index.js';
import portprober from 'selenium-webdriver/net/portprober.js';
import remote from 'selenium-webdriver/remote/index.js';

/** Selenium is always given whole paths, or it would download what it cannot find. */
function program(variable: string, ...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const given = process.env[variable];
  const paths = given ? [given] : names.flatMap((name) => folders.map((dir) => join(dir, name)));
  const found = paths.find(existsSync);
  if (!found)
    throw new Error(`${names[0]} is missing. Install it, or set ${variable} to its path.`);
  return found;
}

function startFirefox() {
  const options = new firefox.Options()
    .setBinary(program('FIREFOX', 'firefox-esr', 'firefox'))
    .addArguments('--headless', '--width=1366', '--height=768');
  const service = new firefox.ServiceBuilder(program('GECKODRIVER', 'geckodriver')).build();
  return firefox.Driver.createSession(options, service);
}

/** The driver knows where its own MiniBrowser is. That needs a display, and opens at 1024 by 768. */
async function startWebKit() {
  const port = await portprober.findFreePort('127.0.0.1');
  const service = new remote.DriverService(program('WEBKIT_DRIVER', 'WebKitWebDriver'), {
    hostname: '127.0.0.1',
    port,
    args: ['--host=127.0.0.1', `--port=${port}`],
  });
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  const capabilities = new Capabilities({
    'webkitgtk:browserOptions': { args: ['--automation'] },
  });
  return WebDriver.createSession(executor, capabilities, () => service.kill());
}

/** Each starts with empty storage, and stops its driver when it quits. */
export const BROWSERS = { firefox: startFirefox, webkit: startWebKit };
