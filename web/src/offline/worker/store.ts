// The saved files. A key names a file's content, so all versions share one cache: none can read
// another's page, and an unchanged file is never fetched again.
//
// Workbox's precache does not fit: it fetches one file at a time, and deletes the files of the
// last version while its tabs are open.

import { copyResponse } from 'workbox-core';
import { CacheFirst } from 'workbox-strategies';
import { files, ROOT, type SiteFile } from './site';

/** Another copy of the site on this origin has another root. */
const cacheName = `samok-1 ${ROOT}`;
/** This key is present once the user has saved everything. */
const EVERYTHING = `${ROOT}?everything`;
const GIVE_UP_MS = 120_000;

const keyOf = ({ path, kind, integrity }: SiteFile): string =>
  kind === 'hashed' ? ROOT + path : `${ROOT}${path}?${encodeURIComponent(integrity)}`;

const strategy = new CacheFirst({
  cacheName,
  matchOptions: { ignoreVary: true },
  plugins: [
    {
      cacheKeyWillBeUsed: async ({ params }) => keyOf(params),
      // A file server redirects `guide` to `guide/`, and a browser refuses a redirected page.
      cacheWillUpdate: async ({ response }) =>
        response.redirected ? copyResponse(response) : response,
    },
  ],
});

/** The file, and when it has been saved. Bytes that do not match its hash count as no answer. */
export function load(file: SiteFile, event: ExtendableEvent, options: RequestInit) {
  const request = new Request(ROOT + file.path, { ...options, integrity: file.integrity });
  return strategy.handleAll({ request, event, params: file });
}

async function saveOne(file: SiteFile, event: ExtendableEvent): Promise<void> {
  // Safari 15 and Chrome 96 have no AbortSignal.timeout.
  const patience = new AbortController();
  const { signal } = patience;
  setTimeout(() => patience.abort(), GIVE_UP_MS);
  const attempt = (cache: RequestCache) => Promise.all(load(file, event, { cache, signal }));
  // The browser's own cache has what the page has just loaded, but may be stale or damaged.
  await attempt('default').catch(() => attempt('reload'));
}

/** Saves those that it can, then throws if one failed. */
export async function save(wanted: SiteFile[], event: ExtendableEvent): Promise<void> {
  for (const result of await Promise.allSettled(wanted.map((file) => saveOne(file, event)))) {
    if (result.status === 'rejected') throw result.reason;
  }
}

const match = (key: string) => caches.match(key, { cacheName, ignoreVary: true });

export const saved = (file: SiteFile) => match(keyOf(file));

/** A hashed file of any version. */
export const savedAt = (path: string) => match(ROOT + path);

async function savedKeys(): Promise<string[]> {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
}

export async function missing(wanted: SiteFile[]): Promise<SiteFile[]> {
  const keys = new Set(await savedKeys());
  return wanted.filter((file) => !keys.has(keyOf(file)));
}

export const keepsEverything = async () => Boolean(await match(EVERYTHING));

export async function keepEverything(): Promise<void> {
  await (await caches.open(cacheName)).put(EVERYTHING, new Response());
}

export async function deleteOtherVersions(): Promise<void> {
  const own = new Set([EVERYTHING, ...files.map(keyOf)]);
  const others = (await savedKeys()).filter((key) => !own.has(key));
  const cache = await caches.open(cacheName);
  await Promise.all(others.map((key) => cache.delete(key, { ignoreVary: true })));
}
