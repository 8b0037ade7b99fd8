import { pageLink } from '../lib/links';

const RETRY_MS = 1000;
let retry: ReturnType<typeof setTimeout> | undefined;

export const isHiddenInAddress = (): boolean =>
  new URLSearchParams(location.search).get('hide') === '1';

/** The whole link to a position, with its answers hidden or not. */
export function linkTo(moves: string, hidden: boolean): URL {
  const link = new URL(pageLink('analysis', moves), location.href);
  if (hidden) link.searchParams.set('hide', '1');
  return link;
}

/** Puts a link in the address bar. */
export function showInAddress(link: URL, how: 'pushState' | 'replaceState'): void {
  clearTimeout(retry);
  try {
    if (link.href !== location.href) history[how](null, '', link);
  } catch {
    // Safari refuses a long burst of changes, as from a key that is held down.
    retry = setTimeout(() => showInAddress(link, how), RETRY_MS);
  }
}
