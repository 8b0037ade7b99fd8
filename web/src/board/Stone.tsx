import type { JSX } from 'preact';
import type { Player } from './types';
import { colour } from './words';

/** A stone beside words that do not name its colour, so that a screen reader says it. */
export function Stone({ player }: { player: Player }): JSX.Element {
  return <span class={`stone stone-${player}`} role="img" aria-label={colour(player)} />;
}
