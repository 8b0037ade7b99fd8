// The seats that this browser holds in rooms with a friend.

import * as v from 'valibot';
import { Count, Name } from '../lib/schema';
import { Held, RoomId, TokenStore } from '../online/tokens';

const SavedSeat = v.object({
  ...Held.entries,
  room: RoomId,
  /** Null from asking to join until the server is known to have agreed. */
  side: v.nullable(v.picklist(['host', 'guest'])),
  /** The last game of the series that went into the library. */
  kept: Count,
  opponent: Name,
  standing: v.picklist(['alone', 'turn', 'waiting', 'over', 'gone']),
});

export type SavedSeat = v.InferOutput<typeof SavedSeat>;
export type SeatStore = TokenStore<SavedSeat>;

/** Version 1 has one unsent move, or null. Anything else is left for the schema to refuse. */
function fromVersion1(seat: Record<string, unknown>): Record<string, unknown> {
  const { unsent } = seat;
  if (typeof unsent !== 'object') return seat;
  return { ...seat, unsent: unsent ? [{ ...unsent, kind: 'move' }] : [] };
}

export const openSeats = (): SeatStore =>
  new TokenStore<SavedSeat>({
    key: 'samok.seats',
    list: 'seats',
    most: 200,
    entry: SavedSeat,
    upgrades: [fromVersion1],
    placeOf: ({ room }) => room,
    blank: (room, held) => ({
      ...held,
      room,
      side: null,
      kept: 0,
      opponent: '',
      standing: 'alone',
    }),
  });
