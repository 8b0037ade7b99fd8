// A tournament's links, and what their fragments carry.

import { pageLink } from '../lib/links';
import { privateFragment, siteAddress } from '../room/address';
import type { Who } from './memberships';

/** A tournament's path. With a token it is private, and only for this tab. */
export const tournamentLink = (code: string, token?: string): string =>
  pageLink(`c/${code}`) + privateFragment(token);

/** Names one of the people who share this browser. It holds no secret. */
export const memberFragment = (who: Who): string => `#as=${who}`;

export const memberLink = (code: string, who: Who | null): string =>
  tournamentLink(code) + (who === null ? '' : memberFragment(who));

export const invitationLink = (code: string): string => siteAddress() + tournamentLink(code);

/** The link that makes one more device a host. */
export const hostLink = (code: string, secret: string): string =>
  `${invitationLink(code)}#host=${secret}`;

/** It stays in the address until the server has answered, so that a reload tries again. */
export const hostSecretInAddress = (): string | null =>
  location.hash.match(/^#host=(.*)/)?.[1] ?? null;

export const dropFragment = (): void => history.replaceState(history.state, '', location.pathname);

/** Whom a member's link asks for. It leaves the address bar. */
export function takeMember(): Who | null {
  const named = location.hash.match(/^#as=(host|\d+)$/)?.[1];
  if (!named) return null;
  dropFragment();
  return named === 'host' ? named : Number(named);
}
