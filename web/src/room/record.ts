import { cleanName } from '../lib/names';
import { isResult, type KeptGame, type Seat } from '../library/games';
import type { LibraryStore } from '../library/store';
import type { RoomState } from './api';
import type { OwnSeat } from './seating';
import type { SeatStore, Side } from './seats';
import { opponentOf, ownSitter, standingOf } from './table';

function recordOf(state: RoomState, side: Side): KeptGame | null {
  const { moves, status } = state;
  const own = ownSitter(state, side);
  const other = opponentOf(state, side);
  if (!isResult(status) || !moves || !own || !other) return null;
  const person: Seat = { kind: 'person', name: cleanName(own.name ?? '') };
  const friend: Seat = { kind: 'friend', name: cleanName(other.name ?? '') };
  const seats = own.player === 1 ? ([person, friend] as const) : ([friend, person] as const);
  const ended = new Date().toISOString();
  const game: KeptGame = { kind: 'friend', ended, moves, result: status, seats };
  return state.resigned ? { ...game, resigned: true } : game;
}

/** Notes how the room stands and keeps a finished game, once. False if the library took none. */
export function record(
  state: RoomState,
  { token, side }: OwnSeat,
  seats: SeatStore,
  library: LibraryStore,
): boolean {
  const opponent = cleanName(opponentOf(state, side)?.name ?? '');
  seats.note(state.id, token, { side, opponent, standing: standingOf(state, side) });
  const kept = seats.withToken(token)?.kept ?? 0;
  const finished = kept < state.game && recordOf(state, side);
  if (!finished) return true;
  // The mark comes first, so that another tab that sees the game also sees the mark.
  seats.note(state.id, token, { kept: state.game });
  if (library.add([finished]) !== null) return true;
  seats.note(state.id, token, { kept });
  return false;
}
