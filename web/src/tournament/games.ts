// A tournament's games as a page shows and keeps them.

import { type GameEnd, type GameRecord, type GameView, type Player, view } from '#wasm/game';
import type { Names } from '../board/types';
import { cleanName } from '../lib/names';
import { gameId, viewOf } from '../library/games';
import type { GameResult, TournamentGame } from './api';

export const namesIn = ({ players }: TournamentGame): Names => [players[0].name, players[1].name];

export const playerIn = ({ players }: TournamentGame, id: number): Player =>
  players[0].id === id ? 1 : 2;

/** How the game ended. A four on the board stays one, whatever result the host has put on it. */
export function endIn({ moves, ended_by: by, winner }: TournamentGame): GameEnd | null {
  return by && (view(moves).end ?? { by, winner });
}

/** The end that a review should tell of. A game that both players left is no draw. */
export const reviewedEnd = (game: TournamentGame): GameEnd | null =>
  game.absent ? view(game.moves).end : endIn(game);

export function boardIn(game: TournamentGame): GameView {
  return viewOf({ moves: game.moves, end: endIn(game) });
}

/** The same as the room's page would give it. */
export const idIn = ({ room, moves }: TournamentGame): string => gameId(`${room}-1`, moves);

export const movesInId = (id: string): string => id.slice(id.lastIndexOf('-') + 1);

/** Whether a record with this id was made in the game's room, at whatever move. */
export const isRecordOf = (id: string, game: TournamentGame): boolean =>
  id === idIn({ ...game, moves: movesInId(id) });

/** The result that counts, once the game is over. */
export function resultOf({ ended_by, winner, absent }: TournamentGame): GameResult | null {
  if (!ended_by) return null;
  if (absent) return 'both-absent';
  return winner ? `won-${winner}` : 'draw';
}

/** The record of a player's game, if it is over and has a move. */
export function recordOf(game: TournamentGame, id: number): GameRecord | null {
  const end = endIn(game);
  if (!end || !game.moves) return null;
  const seat = (player: TournamentGame['players'][number]): GameRecord['seats'][number] => ({
    kind: player.id === id ? 'person' : 'friend',
    name: cleanName(player.name),
  });
  const seats: GameRecord['seats'] = [seat(game.players[0]), seat(game.players[1])];
  const ended = new Date().toISOString();
  const ruling = (game.absent || end.winner !== game.winner) && resultOf(game);
  const outcome = { end, ...(ruling && { ruling }) };
  return { id: idIn(game), kind: 'friend', ended, moves: game.moves, ...outcome, seats };
}

/** What a player has won of these games, with a half for each draw. */
export function pointsIn(games: readonly TournamentGame[], id: number): number {
  const ended = games.filter((game) => game.ended_by && !game.absent);
  const points = ended.map((game) =>
    game.winner ? Number(game.winner === playerIn(game, id)) : 0.5,
  );
  return points.reduce((sum, each) => sum + each, 0);
}
