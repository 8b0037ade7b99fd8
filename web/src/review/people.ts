// Whom a review is about.

import type { GameRecord, GradedMove, Player, PlayerReview, ReviewView } from '#wasm/game';
import { otherPlayer, PLAYERS } from '../board/types';
import { seatOf } from '../library/games';

export const isComputer = (kept: GameRecord | undefined, player: Player): boolean =>
  kept !== undefined && seatOf(kept, player).kind === 'computer';

/** Those who played here, first the one with most to learn. */
export function peopleOf(report: ReviewView, kept: GameRecord | undefined): PlayerReview[] {
  const people = report.players.filter(({ player }) => !isComputer(kept, player));
  // The loser comes first. Without one, the later lesson settled more.
  const weight = ({ has_lesson, tour }: PlayerReview): number => (has_lesson ? tour.ply : 0);
  return report.end?.winner ? people : people.sort((one, other) => weight(other) - weight(one));
}

export function reviewOf({ players }: ReviewView, player: Player): PlayerReview {
  const own = players.find((each) => each.player === player);
  if (!own) throw new Error(`The game has no player ${player}`);
  return own;
}

/**
 * How many stones "Play on" keeps from a move, so that the person is to move in their own colour.
 * A last move leads back to the other side's turn: to make it again would only store the end twice.
 */
export function playOnFrom(
  { ply, played }: GradedMove,
  isLast: boolean,
  kept: GameRecord | undefined,
): number | null {
  const people = PLAYERS.filter((player) => !kept || seatOf(kept, player).kind === 'person');
  if (isLast) return people.includes(otherPlayer(played.player)) ? ply - 2 : null;
  return people.includes(played.player) ? ply - 1 : ply;
}
