import type { GameView } from '#wasm/game';
import type { Player } from './types';

/** The game as the board draws it once the loser has resigned. */
export function resignedTo(game: GameView, winner: Player): GameView {
  const columns = game.columns.map((column) => ({ ...column, landing: null }));
  return { ...game, status: `won-${winner}`, turn: null, winner, columns };
}
