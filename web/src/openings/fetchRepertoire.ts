import type { Player } from '#wasm/game';
import { PLAYERS } from '../board/types';
import type { Practice } from '../library/practice';

const FILES: Record<Player, URL> = {
  1: new URL('../../../crates/learn/repertoire/red.txt', import.meta.url),
  2: new URL('../../../crates/learn/repertoire/yellow.txt', import.meta.url),
};

/** The text of one side's repertoire. */
export async function fetchRepertoire(side: Player): Promise<string> {
  const response = await fetch(FILES[side]);
  if (!response.ok) throw new Error(`The repertoire did not load: ${response.status}`);
  return response.text();
}

/** The sides that a learner has studied. No other has anything due. */
export const studiedSides = ({ openings }: Practice): Player[] =>
  PLAYERS.filter((side) => openings.some(({ moves }) => moves.length % 2 === side - 1));
