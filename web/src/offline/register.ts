import { ask, connect, hasWorkers, upgrade } from './connection';

async function start(): Promise<void> {
  const isFirstVisit = !navigator.serviceWorker.controller;
  const registration = await connect();
  const refresh = (): Promise<unknown> =>
    upgrade(registration)
      .then(() => ask(registration, 'opened'))
      .catch(() => {});
  // An installed app may stay open for days.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void refresh();
  });
  // Straight after an install there is nothing newer to find.
  await (isFirstVisit ? ask(registration, 'opened') : refresh());
}

/** Installs or upgrades the site. Where that fails it works as before, and the footer says why. */
export function keepOffline(): void {
  if (hasWorkers) start().catch(() => {});
}
