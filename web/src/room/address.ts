import { languageLinks, pageLink } from '../lib/links';
import { isToken } from '../online/tokens';

const SEAT_FRAGMENT = '#seat=';

/** The room's id or the tournament's code. */
export const idInAddress = (): string => location.pathname.split('/').pop() ?? '';

/** What makes a link private. Browsers send no fragment to a server. */
export const privateFragment = (token?: string | null): string =>
  token ? SEAT_FRAGMENT + token : '';

/** Where other devices find the site. */
export const siteAddress = (): string =>
  document.documentElement.dataset.publicUrl ?? location.origin;

/** A room's path. With a token it is private. */
export function roomLink(room: string, token?: string): string {
  return pageLink(`r/${room}`) + privateFragment(token);
}

/** The same link for another device. */
export function wholeLink(room: string, token?: string): string {
  return siteAddress() + roomLink(room, token);
}

/** Whether the link leads each device that opens it to itself. */
export function isLoopback(link: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}

/** What a private link carries, which may be no token at all. It leaves the address bar. */
export function takeFragment(): string | null {
  if (!location.hash.startsWith(SEAT_FRAGMENT)) return null;
  const carried = location.hash.slice(SEAT_FRAGMENT.length);
  history.replaceState(
    isToken(carried) ? { token: carried } : history.state,
    '',
    location.pathname,
  );
  return carried;
}

/** Opens private links that come later, and tells the other language's page whose tab this is. */
export function followPrivateLinks(open: (token: string) => void, fragment: () => string): void {
  addEventListener('hashchange', () => {
    const token = takeFragment();
    if (token !== null) open(token);
  });
  for (const link of languageLinks()) {
    link.addEventListener('click', () => {
      link.hash = fragment();
    });
  }
}

/** The tab's own history entry outlasts a reload even where storage is blocked. */
export function pinToTab(token: string | null): void {
  history.replaceState({ token }, '');
}

export function pinnedToTab(): string | null {
  const token: unknown = history.state?.token;
  return isToken(token) ? token : null;
}
