// This version of the site, which crates/site/src/offline.rs writes ahead of the script.

import { isOtherModule } from '../../engine/simd';

export interface SiteFile {
  /** Below the site's root, like every path here. */
  path: string;
  /** A `hashed` file has other bytes only under another path. */
  kind: 'page' | 'hashed' | 'fixed';
  integrity: string;
  bytes: number;
  /** Whether it is saved at the first visit. */
  core: boolean;
  /** The files that a page may fetch long after it has loaded. */
  late?: string[];
}

declare const self: ServiceWorkerGlobalScope;
declare const SITE: {
  files: SiteFile[];
  /** The page to show when the network fails, for the first of these that a path starts with. */
  fallbacks: [start: string, page: string][];
  /** How the paths start that only a server can answer. */
  live: string[];
  /** Whether the pages' links are relative, so that a page works only at its own depth. */
  relative: boolean;
};

export const ROOT = self.registration.scope;
export const { relative } = SITE;
export const files = SITE.files.filter(({ path }) => !isOtherModule(path));

/** `guide`, `guide/` and `guide/index.html` are one page. */
const bare = (path: string): string => path.replace(/(^|\/)index\.html$|\/$/, '');

const byPath = new Map(files.map((file) => [bare(file.path), file]));

export const fileAt = (path: string): SiteFile | undefined => byPath.get(bare(path));

/** The path of an address without its query, or null if that is not this worker's business. */
export function pathOf({ origin, pathname }: URL): string | null {
  const address = origin + pathname;
  if (!address.startsWith(ROOT)) return null;
  const path = address.slice(ROOT.length);
  return SITE.live.some((start) => `${path}/`.startsWith(start)) ? null : path;
}

export function fallbackFor(path: string): SiteFile | undefined {
  const fallback = SITE.fallbacks.find(([start]) => `${path}/`.startsWith(start));
  return fallback && fileAt(fallback[1]);
}
