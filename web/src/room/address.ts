import { pageLink } from '../lib/links';
import { isToken } from './seats';

const SEAT_FRAGMENT = '#seat=';

export const roomInAddress = (): string => location.pathname.split('/').pop() ?? '';

/** A room's path. With a token it is private; browsers send no fragment to a server. */
export function roomLink(room: string, token?: string): string {
  return pageLink(`r/${room}`) + (token ? SEAT_FRAGMENT + token : '');
}

/** The same link for another device. */
export function wholeLink(room: string, token?: string): string {
  return (document.documentElement.dataset.publicUrl ?? location.origin) + roomLink(room, token);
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

/** The tab's own history entry outlasts a reload even where storage is blocked. */
export function pinToTab(token: string | null): void {
  history.replaceState({ token }, '');
}

export function pinnedToTab(): string | null {
  const token: unknown = history.state?.token;
  return isToken(token) ? token : null;
}
