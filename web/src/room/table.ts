// A room's state as one visitor sees it.

import { type GameEnd, type GameRecord, type GameView, type Player, view } from '#wasm/game';
import { type Names, otherPlayer } from '../board/types';
import { who } from '../board/words';
import { t } from '../lib/messages';
import { cleanName } from '../lib/names';
import { gameId, viewOf } from '../library/games';
import type { Request } from '../online/tokens';
import type { RoomState, SeatName, SeatState } from './api';
import type { SavedSeat } from './seats';

const WINNERS: Partial<Record<RoomState['status'], Player>> = { 'won-1': 1, 'won-2': 2 };

export function ownSitter(state: RoomState, side: SeatName | undefined): SeatState | null {
  return side ? state[side] : null;
}

export function opponentOf(state: RoomState, side: SeatName | undefined): SeatState | null {
  return side ? state[side === 'host' ? 'guest' : 'host'] : null;
}

export function sitterOf({ host, guest }: RoomState, player: Player): SeatState | null {
  return host.player === player ? host : guest;
}

export function namesOf(state: RoomState): Names {
  return [sitterOf(state, 1)?.name ?? '', sitterOf(state, 2)?.name ?? ''];
}

export function endOf({ ended_by: by, status }: RoomState): GameEnd | null {
  return by && { by, winner: WINNERS[status] ?? null };
}

/** The id of the present game, which is the same on every device. */
export function idOf({ id, game, moves }: RoomState): string {
  return gameId(`${id}-${game}`, moves);
}

/** The record of the present game, if it is over and has a move. */
export function recordOf(state: RoomState, side: SeatName): GameRecord | null {
  const [end, own, other] = [endOf(state), ownSitter(state, side), opponentOf(state, side)];
  if (!end || !state.moves || !own || !other) return null;
  const person = { kind: 'person', name: cleanName(own.name ?? '') } as const;
  const friend = { kind: 'friend', name: cleanName(other.name ?? '') } as const;
  const seats: GameRecord['seats'] = own.player === 1 ? [person, friend] : [friend, person];
  const ended = new Date().toISOString();
  return { id: idOf(state), kind: 'friend', ended, moves: state.moves, end, seats };
}

function standingOf(state: RoomState, side: SeatName): SavedSeat['standing'] {
  if (!state.guest) return 'alone';
  if (state.ended_by) return 'over';
  return state.status === `turn-${state[side]?.player}` ? 'turn' : 'waiting';
}

/** What the list of recent rooms shows of a seat. */
export function seatNotes(state: RoomState, side: SeatName): Partial<SavedSeat> {
  const opponent = cleanName(opponentOf(state, side)?.name ?? '');
  return { side, opponent, standing: standingOf(state, side) };
}

/** The stones of a game that has ended, with nothing that tells of the end. */
function withoutEnd(ended: GameView, { status, turn, scene }: GameView): GameView {
  const columns = ended.scene.columns.map((column, index) => ({
    ...column,
    closed: scene.columns[index]?.closed ?? false,
    cells: column.cells.map((cell) => ({ ...cell, win: false })),
  }));
  return { ...ended, status, turn, end: null, scene: { columns, lines: [] } };
}

/** The server's game, with one's own stone on it while that is on its way. Only the server ends it. */
export function boardOf(state: RoomState, unsent: readonly Request[]): GameView {
  const game = viewOf({ moves: state.moves, end: endOf(state) });
  const [move] = unsent;
  const isNext =
    move?.kind === 'move' && move.game === state.game && move.ply === state.moves.length + 1;
  if (!isNext || !game.scene.columns[move.column - 1]?.landing) return game;
  const next = view(state.moves + move.column);
  return next.end ? withoutEnd(next, game) : next;
}

/** Whether a board has a stone that will end the game once the server takes it. */
export function isEndPending(board: GameView): boolean {
  return !board.end && view(board.moves).end !== null;
}

/** How a game came out, unless the board's usual words will do. */
export function endText({ by, winner }: GameEnd, names: Names, own?: Player): string | undefined {
  if (!winner) return by === 'decision' ? t('room-status-decided-draw') : undefined;
  if (by === 'four') return winner === own ? t('room-status-won') : undefined;
  if (by === 'time' && own && winner !== own) return t('room-status-lost-by-time');
  if (winner !== own) return t(`room-status-by-${by}`, { who: who(winner, names) });
  return t(`room-status-won-by-${by}`, { who: who(otherPlayer(winner), names) });
}

/** The status line, unless the board's usual words will do. */
export function statusOf(state: RoomState, game: GameView, own?: Player): string | undefined {
  if (game.end) return endText(game.end, namesOf(state), own);
  if (state.paused) return t('room-status-paused');
  if (game.turn === own) return t(state.guest ? 'room-status-turn' : 'room-status-early');
  return own && !state.guest ? t('room-status-waiting') : undefined;
}
