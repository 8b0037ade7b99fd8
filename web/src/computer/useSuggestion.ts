import { PLAYERS } from '../board/types';
import { type CallOptions, type PastGame, suggestLevel } from '../engine/client';
import { useAnswer } from '../engine/useAnswer';
import { type KeptGame, seatOf } from '../library/games';

function pastGame(game: KeptGame): PastGame[] {
  return PLAYERS.flatMap((side): PastGame[] => {
    const seat = seatOf(game, side);
    if (seat.kind !== 'computer') return [];
    if (game.result === 'draw') return [{ level: seat.level, outcome: 'draw' }];
    return [{ level: seat.level, outcome: game.result === `won-${side}` ? 'loss' : 'win' }];
  });
}

const ask = (results: string, options: CallOptions): Promise<number> =>
  suggestLevel(JSON.parse(results), options);

/** The level that these games point to, once it is known. Without a result there is none. */
export function useSuggestion(games: readonly KeptGame[]): number | null {
  const results = games.flatMap(pastGame);
  return useAnswer(ask, results.length > 0 ? JSON.stringify(results) : null).value;
}
