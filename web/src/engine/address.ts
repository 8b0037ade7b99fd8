import type { Reading } from '#wasm/game';
import { ask, type CallOptions } from './client';

/**
 * The game in the address's `pos=`, or the cause in words; without one, the empty board.
 * With `isGame`, from the page's own module, a link of ours is read without waiting for the engine.
 */
export async function positionFromAddress(
  isGame: (moves: string) => boolean,
  options?: CallOptions,
): Promise<Reading> {
  const values = [location.search, location.hash].flatMap((part) =>
    new URLSearchParams(part.slice(1)).getAll('pos'),
  );
  const [moves = ''] = values;
  if (values.length <= 1 && isGame(moves)) return { moves, note: null };
  return ask('readText', location.href, options);
}
