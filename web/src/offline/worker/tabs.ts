// Keeps open tabs working across an upgrade, and tidies up once the old ones have gone.

import type { Problem } from '../protocol';
import { fileAt, pathOf, ROOT } from './site';
import { deleteOtherVersions, save } from './store';

declare const self: ServiceWorkerGlobalScope;

/** Tabs that are sure not to run an older version. Forgetting one only puts off the tidying. */
const upToDate = new Set<string>();

export function noteNavigation({ resultingClientId }: FetchEvent): void {
  upToDate.add(resultingClientId);
}

/** The host may have dropped these files by the time the page asks for them. */
async function saveLateFiles(event: ExtendableMessageEvent): Promise<void> {
  const path = event.source instanceof Client ? pathOf(new URL(event.source.url)) : null;
  const late = path === null ? [] : (fileAt(path)?.late ?? []);
  await save(
    late.flatMap((file) => fileAt(file) ?? []),
    event,
  );
}

async function tidy(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  // A version on its way in keeps its files in the same cache.
  if (self.registration.installing || self.registration.waiting) return;
  if (tabs.length > 0 && tabs.every(({ id }) => upToDate.has(id))) await deleteOtherVersions();
}

export async function tellTabs(problem: Problem): Promise<void> {
  for (const tab of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (tab.url.startsWith(ROOT)) tab.postMessage(problem);
  }
}

export async function pageOpened(event: ExtendableMessageEvent): Promise<void> {
  await Promise.allSettled([saveLateFiles(event), tidy()]);
}
