// The tournaments that this browser hosts or plays in. Several people may share it.

import * as v from 'valibot';
import { Count, Name } from '../lib/schema';
import { Held, TokenStore } from '../online/tokens';

/** Two in each of twenty rounds. */
const MOST_GAMES = 40;
/** Stands for the id of a game that was kept before ids were noted. */
export const UNKNOWN_ID = '';

const Membership = v.object({
  ...Held.entries,
  code: v.pipe(v.string(), v.regex(/^[0-9A-Z]+$/)),
  /** Null unless the server is known to accept the token. */
  role: v.nullable(v.picklist(['host', 'player'])),
  title: v.string(),
  /** The player's id, once the server has told it. */
  player: v.nullable(Count),
  nickname: Name,
  /** For each of the player's games, the id of its record if that has gone into the library. */
  kept: v.array(v.nullable(v.pipe(v.string(), v.regex(/^[\w-]{0,128}$/)))),
});

export type Membership = v.InferOutput<typeof Membership>;
export type MembershipStore = TokenStore<Membership>;

/** The host, or a player by their id. */
export type Who = 'host' | number;

export const openMemberships = (): MembershipStore =>
  new TokenStore<Membership>({
    key: 'samok.events',
    list: 'events',
    most: 100,
    entry: Membership,
    upgrades: [
      // Version 1 holds nothing unsent.
      (membership) => ({ ...membership, room: null, unsent: [] }),
      // Version 2 only counts the games that were kept. What is no count is left to be refused.
      ({ kept, ...membership }) => ({
        ...membership,
        player: null,
        nickname: '',
        kept: v.is(Count, kept) ? Array(Math.min(kept, MOST_GAMES)).fill(UNKNOWN_ID) : null,
      }),
    ],
    placeOf: ({ code }) => code,
    blank: (code, held) => ({
      ...held,
      code,
      role: null,
      title: '',
      player: null,
      nickname: '',
      kept: [],
    }),
  });

export const whoIs = ({ role, player }: Membership): Who | null =>
  role === 'host' ? 'host' : player;

/** Everyone who has a place among these memberships, once each. */
export function peopleIn(held: readonly Membership[]): Membership[] {
  const placed = held.filter(({ role }) => role);
  const keys = placed.map((it) => whoIs(it) ?? it.token);
  return placed.filter((it, at) => keys.indexOf(whoIs(it) ?? it.token) === at);
}

/** A token that was saved for a request whose answer has not come. */
export const isUnclaimed = ({ role, player }: Membership): boolean => !role && player === null;

/**
 * The stored tokens that a tab may try, the likeliest first. A tab never turns into someone else
 * unasked, and a new tab on a shared device tries none.
 */
export function tokensFor(held: readonly Membership[], who: Who | 'newcomer' | 'anyone'): string[] {
  const people = peopleIn(held);
  if (who === 'anyone' && people.length > 1) return [];
  const own = held.filter((it) => !isUnclaimed(it) && (who === 'anyone' || whoIs(it) === who));
  own.sort((a, b) => Number(!a.role) - Number(!b.role));
  return [...own, ...held.filter(isUnclaimed)].map(({ token }) => token);
}
