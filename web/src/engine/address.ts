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
  const valuesOf = (name: string): string[] =>
    [location.search, location.hash].flatMap((part) =>
      new URLSearchParams(part.slice(1)).getAll(name),
    );
  const [moves = '', ...others] = valuesOf('pos');
  const [count = '0'] = valuesOf('setup');
  const isOurs = others.length === 0 && (moves !== '' || valuesOf('moves').length === 0);
  if (isOurs && isGame(moves) && /^\d+$/.test(count)) {
    return { moves, setup: Math.min(Number(count), moves.length) };
  }
  return (await ask('readText', location.href, options)).reading;
}
