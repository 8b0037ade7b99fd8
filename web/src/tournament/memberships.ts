// The tournaments that this browser hosts or plays in, as docs/dev/stored-formats.md describes them.

import * as v from 'valibot';
import { Count, Name, readable, Time } from '../lib/schema';
import { Stored } from '../lib/stored';
import { Token } from '../room/seats';

const MOST_MEMBERSHIPS = 100;

const Membership = v.object({
  code: v.pipe(v.string(), v.regex(/^[0-9A-Z]+$/)),
  token: Token,
  /** Null unless the server is known to accept the token. */
  role: v.nullable(v.picklist(['host', 'player'])),
  title: v.string(),
  /** How many of the player's games have gone into the library. */
  kept: Count,
  touched: Time,
});

const Memberships = v.object({
  /** The nickname last given, which the next form offers. */
  name: v.fallback(Name, ''),
  /** The last changed first. */
  events: v.array(Membership),
});

export type Membership = v.InferOutput<typeof Membership>;
type Memberships = v.InferOutput<typeof Memberships>;

export class MembershipStore extends Stored<Memberships> {
  constructor() {
    super({
      key: 'samok.events',
      fresh: { name: '', events: [] },
      schema: Memberships,
      migrations: [],
      salvage: ({ name, events }) =>
        v.parse(Memberships, {
          name,
          events: Array.isArray(events) ? readable(Membership, events) : [],
        }),
    });
  }

  inTournament(code: string): Membership[] {
    return this.value.events.filter((held) => held.code === code);
  }

  withToken(token: string): Membership | undefined {
    return this.value.events.find((held) => held.token === token);
  }

  /** Changes a membership, or adds it. Writes nothing if it is so already. */
  note(code: string, token: string, change: Partial<Membership>): void {
    const known = this.refresh().withToken(token);
    if (known && JSON.stringify({ ...known, ...change }) === JSON.stringify(known)) return;
    const touched = new Date().toISOString();
    const noted = { code, token, role: null, title: '', kept: 0, ...known, ...change, touched };
    this.update((now) => {
      const others = now.events.filter((other) => other.token !== token);
      return { ...now, events: [noted, ...others].slice(0, MOST_MEMBERSHIPS) };
    });
  }

  forget(code: string): void {
    this.update((now) => ({ ...now, events: now.events.filter((held) => held.code !== code) }));
  }
}
