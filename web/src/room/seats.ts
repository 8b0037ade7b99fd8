// The seats that this browser holds, as docs/stored-formats.md describes them.

import { fieldsOf, isCount, parseFields } from '../lib/json';
import { cleanName } from '../lib/names';
import { Stored } from '../lib/stored';
import { versioned } from '../lib/versioned';
import { timeOf } from '../library/time';
import type { SeatName } from './api';

const MOST_SEATS = 200;
const STANDINGS = ['alone', 'turn', 'waiting', 'over', 'gone'] as const;

export type Side = SeatName;
export type Standing = (typeof STANDINGS)[number];

export interface Move {
  game: number;
  ply: number;
  column: number;
}

export interface SavedSeat {
  room: string;
  token: string;
  /** Null from asking to join until the server is known to have agreed. */
  side: Side | null;
  /** A move that the server has not acknowledged. */
  unsent: Move | null;
  /** The last game of the series that went into the library. */
  kept: number;
  opponent: string;
  standing: Standing;
  touched: string;
}

interface Seats {
  /** The name last given, which the next form offers. */
  name: string;
  /** The last used first. */
  seats: readonly SavedSeat[];
}

export function isToken(value: unknown): value is string {
  return typeof value === 'string' && /^[0-9a-f]{32}$/.test(value);
}

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function moveOf(value: unknown): Move | undefined {
  const { game, ply, column } = fieldsOf(value);
  return isCount(game) && isCount(ply) && isCount(column) ? { game, ply, column } : undefined;
}

function seatOf(value: unknown): SavedSeat | null {
  const fields = fieldsOf(value);
  const { room, token, side, kept, opponent } = fields;
  const unsent = fields.unsent === null ? null : moveOf(fields.unsent);
  const standing = STANDINGS.find((known) => known === fields.standing);
  const touched = timeOf(fields.touched);
  if (typeof room !== 'string' || !/^[0-9a-z]+$/i.test(room) || !isToken(token)) return null;
  if (side !== 'host' && side !== 'guest' && side !== null) return null;
  if (unsent === undefined || !isCount(kept) || typeof opponent !== 'string') return null;
  if (!standing || !touched) return null;
  return { room, token, side, unsent, kept, opponent: cleanName(opponent), standing, touched };
}

function readable({ name, seats }: Record<string, unknown>): Seats {
  return {
    name: typeof name === 'string' ? cleanName(name) : '',
    seats: Array.isArray(seats) ? seats.flatMap((seat) => seatOf(seat) ?? []) : [],
  };
}

const SEATS = versioned<Seats>('samok.seats', { name: '', seats: [] }, (fields) => {
  const read = readable(fields);
  return Array.isArray(fields.seats) && fields.seats.length === read.seats.length ? read : null;
});

export class SeatStore extends Stored<Seats> {
  constructor() {
    super({ ...SEATS, salvage: (text) => readable(parseFields(text) ?? {}) });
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
    const blank = { side: null, unsent: null, kept: 0, opponent: '', standing: 'alone' } as const;
    const touched = new Date().toISOString();
    const seat = { ...(known ?? { room, token, ...blank, touched }), ...change };
    if (this.problem === null && JSON.stringify(seat) === JSON.stringify(known)) return;
    this.update((now) => {
      const others = now.seats.filter((other) => other.token !== token);
      return { ...now, seats: [{ ...seat, touched }, ...others].slice(0, MOST_SEATS) };
    });
  }

  forget(token: string): void {
    this.update((now) => ({ ...now, seats: now.seats.filter((seat) => seat.token !== token) }));
  }

  rememberName(name: string): void {
    this.update((now) => ({ ...now, name }));
  }
}
