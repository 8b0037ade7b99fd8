// The service worker. A page names its assets by their hashes, so a new worker can take over at
// once: an open tab goes on asking for its own files, and the next page is the new version's.

import { registerRoute, setCatchHandler } from 'workbox-routing';
import type { Question, Status } from '../protocol';
import { install, problemOf, saveMore, status } from './saving';
import { fallbackFor, fileAt, pathOf, ROOT, relative } from './site';
import { load, saved, savedAt } from './store';
import { noteNavigation, pageOpened, tellTabs } from './tabs';

declare const self: ServiceWorkerGlobalScope;

const depth = (path: string): number => path.split('/').length;

// An exported page's links may be relative, so it is shown only at its own depth.
async function page(path: string, event: FetchEvent): Promise<Response> {
  noteNavigation(event);
  const file = fileAt(path);
  const detour =
    file && file.path !== path
      ? Response.redirect(ROOT + file.path + new URL(event.request.url).search)
      : undefined;
  const response = file && (await saved(file));
  if (response) return detour ?? response;
  return fetch(event.request).catch(() => detour ?? notice(path));
}

async function notice(path: string): Promise<Response> {
  const file = fallbackFor(path);
  const response = file && (await saved(file));
  if (!response) return Response.error();
  const fits = !relative || depth(path) === depth(file.path);
  return fits ? response : Response.redirect(ROOT + file.path);
}

async function asset(path: string, event: FetchEvent): Promise<Response> {
  const file = fileAt(path);
  const { cache } = event.request;
  if (file?.kind === 'hashed') return load(file, event, { cache })[0];
  return (await (file ? saved(file) : savedAt(path))) ?? fetch(event.request);
}

registerRoute(
  ({ url }) => pathOf(url) !== null,
  ({ url, request, event }) =>
    (request.mode === 'navigate' ? page : asset)(pathOf(url) ?? '', event as FetchEvent),
);

// Storage that fails must not take the site down with it.
setCatchHandler(({ request }) => fetch(request).catch(() => Response.error()));

async function answer(event: ExtendableMessageEvent): Promise<Status> {
  const question: Question = event.data;
  if (question === 'opened') await pageOpened(event);
  return question === 'save' ? saveMore(event) : status();
}

self.addEventListener('install', (event) => {
  const fail = async (error: unknown): Promise<never> => {
    await tellTabs(problemOf(error));
    throw error;
  };
  event.waitUntil(install(event).then(() => self.skipWaiting(), fail));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  event.waitUntil(answer(event).then((reply) => event.ports[0]?.postMessage(reply)));
});
