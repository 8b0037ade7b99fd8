import { view } from '#wasm/game';
import { type CallOptions, type Reading, readPosition } from './client';

function isGame(moves: string): boolean {
  try {
    return view(moves).moves === moves;
  } catch {
    return false;
  }
}

/**
 * The game in the address's `pos=`, or the cause in words; without one, the empty board.
 * Once `#wasm/game` has loaded, a link of our own is read without waiting for the engine.
 */
export async function positionFromAddress(options?: CallOptions): Promise<Reading> {
  const values = [location.search, location.hash].flatMap((part) =>
    new URLSearchParams(part.slice(1)).getAll('pos'),
  );
  const [moves = ''] = values;
  if (values.length <= 1 && (moves === '' || isGame(moves))) return { moves };
  return readPosition(location.href, options);
}
