// The tournaments that this browser hosts or plays in.

import * as v from 'valibot';
import { Count } from '../lib/schema';
import { Held, TokenStore } from '../online/tokens';

const Membership = v.object({
  ...Held.entries,
  code: v.pipe(v.string(), v.regex(/^[0-9A-Z]+$/)),
  /** Null unless the server is known to accept the token. */
  role: v.nullable(v.picklist(['host', 'player'])),
  title: v.string(),
  /** How many of the player's games have gone into the library. */
  kept: Count,
});

type Membership = v.InferOutput<typeof Membership>;
export type MembershipStore = TokenStore<Membership>;

export const openMemberships = (): MembershipStore =>
  new TokenStore<Membership>({
    key: 'samok.events',
    list: 'events',
    most: 100,
    entry: Membership,
    // Version 1 holds nothing unsent.
    upgrades: [(membership) => ({ ...membership, room: null, unsent: [] })],
    placeOf: ({ code }) => code,
    blank: (code, held) => ({ ...held, code, role: null, title: '', kept: 0 }),
  });
