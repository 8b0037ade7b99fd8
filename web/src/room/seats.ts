// The seats that this browser holds, as docs/dev/stored-formats.md describes them.

import * as v from 'valibot';
import { Count, Name, readable, Time } from '../lib/schema';
import { Stored } from '../lib/stored';
import type { SeatName } from './api';

const MOST_SEATS = 200;

export const Token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const RoomId = v.pipe(v.string(), v.regex(/^[0-9a-z]+$/i));

/** Something that a seat asks of the server, in one game of the series. */
const Request = v.variant('kind', [
  v.object({ kind: v.literal('move'), game: Count, ply: Count, column: Count }),
  v.object({ kind: v.picklist(['resign', 'rematch', 'decline']), game: Count }),
]);

const SavedSeat = v.object({
  room: RoomId,
  token: Token,
  /** Null from asking to join until the server is known to have agreed. */
  side: v.nullable(v.picklist(['host', 'guest'])),
  /** What the server has not acknowledged, in order. */
  unsent: v.array(Request),
  /** The last game of the series that went into the library. */
  kept: Count,
  opponent: Name,
  standing: v.picklist(['alone', 'turn', 'waiting', 'over', 'gone']),
  touched: Time,
});

const Seats = v.object({
  /** The name last given, which the next form offers. */
  name: v.fallback(Name, ''),
  /** The last used first. */
  seats: v.array(SavedSeat),
});

export type Side = SeatName;
export type Request = v.InferOutput<typeof Request>;
export type SavedSeat = v.InferOutput<typeof SavedSeat>;
type Seats = v.InferOutput<typeof Seats>;

export const isToken = (value: unknown): value is string => v.is(Token, value);
export const isRoomId = (value: unknown): value is string => v.is(RoomId, value);

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Version 1 held one unsent move, or null. A seat that is not so is left for the schema to refuse. */
function fromVersion1({ name, seats }: Record<string, unknown>): Record<string, unknown> {
  const Seat = v.looseObject({ unsent: v.nullable(v.looseObject({})) });
  const upgrade = (seat: unknown): unknown =>
    v.is(Seat, seat)
      ? { ...seat, unsent: seat.unsent ? [{ ...seat.unsent, kind: 'move' }] : [] }
      : seat;
  return { name, seats: Array.isArray(seats) ? seats.map(upgrade) : seats };
}

export class SeatStore extends Stored<Seats> {
  constructor() {
    super({
      key: 'samok.seats',
      fresh: { name: '', seats: [] },
      schema: Seats,
      migrations: [fromVersion1],
      salvage: ({ name, seats }) =>
        v.parse(Seats, { name, seats: Array.isArray(seats) ? readable(SavedSeat, seats) : [] }),
    });
  }

  /** A browser may hold both seats of a room, through a private link. */
  inRoom(room: string): SavedSeat[] {
    return this.value.seats.filter((seat) => seat.room === room);
  }

  withToken(token: string): SavedSeat | undefined {
    return this.value.seats.find((seat) => seat.token === token);
  }

  /** Changes a seat, or adds it. Writes nothing if it is so already. */
  note(room: string, token: string, change: Partial<SavedSeat>): void {
    const known = this.refresh().withToken(token);
    const blank = { side: null, unsent: [], kept: 0, opponent: '', standing: 'alone' as const };
    const touched = new Date().toISOString();
    const seat = { ...(known ?? { room, token, ...blank, touched }), ...change };
    if (this.problem === null && JSON.stringify(seat) === JSON.stringify(known)) return;
    this.update((now) => {
      const others = now.seats.filter((other) => other.token !== token);
      return { ...now, seats: [{ ...seat, touched }, ...others].slice(0, MOST_SEATS) };
    });
  }

  /** Changes a seat that is there, and leaves its time and its place in the list as they are. */
  amend(token: string, change: Partial<SavedSeat>): void {
    const known = this.refresh().withToken(token);
    if (!known || JSON.stringify({ ...known, ...change }) === JSON.stringify(known)) return;
    const amended = (seat: SavedSeat): SavedSeat =>
      seat.token === token ? { ...seat, ...change } : seat;
    this.update((now) => ({ ...now, seats: now.seats.map(amended) }));
  }

  forget(token: string): void {
    this.update((now) => ({ ...now, seats: now.seats.filter((seat) => seat.token !== token) }));
  }

  rememberName(name: string): void {
    this.update((now) => ({ ...now, name }));
  }
}
