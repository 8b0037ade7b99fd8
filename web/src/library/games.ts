// The identity of a played game, and who played it.

import type { GameEnd, GameRecord, GameView, Player, Seat } from '#wasm/game';
import { endedView, view } from '#wasm/game';
import { seatText } from '../board/words';
import { t } from '../lib/messages';

/**
 * A game's id. Its `origin` is what every tab and device that saw the game agrees on, such as a
 * room and the game's number there. A server restored from a backup can use a number twice,
 * so the moves are part of the id too.
 */
export const gameId = (origin: string, moves: string): string => `${origin}-${moves}`;

export const randomOrigin = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');

/** Version 1 knew a game by its time and its moves, so its id is made of those on every device. */
export const idFromVersion1 = (ended: string, moves: string): string =>
  gameId(`v1-${Date.parse(ended).toString(36)}`, moves);

const placeInTime = ({ ended, id }: GameRecord): string => `${ended} ${id}`;

/** Each game once and the oldest first. Of two records of one game, the first list's stays. */
export function mergeGames(own: readonly GameRecord[], added: readonly GameRecord[]): GameRecord[] {
  const all = new Map([...added, ...own].map((game) => [game.id, game]));
  return [...all.values()].sort((a, b) => (placeInTime(a) < placeInTime(b) ? -1 : 1));
}

export function seatOf({ seats }: GameRecord, player: Player): Seat {
  return seats[player === 1 ? 0 : 1];
}

export function seatName(game: GameRecord, player: Player): string {
  const seat = seatOf(game, player);
  if (seat.kind === 'computer') return t('games-computer', { level: seat.level });
  if (seat.name) return seat.name.normalize();
  if (game.kind === 'local') return seatText(player);
  return t(seat.kind === 'friend' ? 'games-friend' : 'games-you');
}

/** A game's board, which also shows an end that its moves do not, such as a resignation. */
export function viewOf({ moves, end }: { moves: string; end: GameEnd | null }): GameView {
  return end ? endedView(moves, end.by, end.winner) : view(moves);
}
