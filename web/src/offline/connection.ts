// The page's side of the service worker.

import type { Question, Status } from './protocol';

/** Longer than the worker waits for a file. */
const GIVE_UP_MS = 150_000;

const loaded = new Promise<unknown>((resolve) => {
  if (document.readyState === 'complete') resolve(null);
  else addEventListener('load', resolve);
});

export const hasWorkers = 'serviceWorker' in navigator;

/** Resolves once a worker is active or has failed to install. */
function settled(worker: ServiceWorker | null): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!worker || ['activated', 'redundant'].includes(worker.state)) resolve();
    };
    worker?.addEventListener('statechange', check);
    check();
  });
}

/** Installs the site if need be, but only once the page has loaded. */
export async function connect(): Promise<ServiceWorkerRegistration> {
  await loaded;
  const script = document.documentElement.dataset.worker ?? '';
  const registration = await navigator.serviceWorker.register(script, { updateViaCache: 'none' });
  if (!registration.active) await settled(registration.installing ?? registration.waiting);
  return registration;
}

/** Installs the host's version, if it has a new one and can be reached. */
export async function upgrade(registration: ServiceWorkerRegistration): Promise<void> {
  await registration.update().catch(() => {});
  await settled(registration.installing ?? registration.waiting);
}

export function ask({ active }: ServiceWorkerRegistration, question: Question): Promise<Status> {
  return new Promise((resolve, reject) => {
    if (!active) throw new Error('The service worker did not install');
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Status>): void => resolve(data);
    setTimeout(reject, GIVE_UP_MS, new Error('The service worker does not answer'));
    active.postMessage(question, [port2]);
  });
}
