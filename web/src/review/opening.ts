// Whom a review is about, and the move that it opens on.

import type { GameRecord, GradedMove, Player, PlayerReview, ReviewView } from '#wasm/game';
import { otherPlayer, PLAYERS } from '../board/types';
import { seatOf } from '../library/games';

export const isComputer = (kept: GameRecord | undefined, player: Player): boolean =>
  kept !== undefined && seatOf(kept, player).kind === 'computer';

export const peopleOf = ({ players }: ReviewView, kept: GameRecord | undefined): PlayerReview[] =>
  players.filter(({ player }) => !isComputer(kept, player));

/** The move that a person has most to learn from, or else one that they can be proud of. */
export function openingPly(report: ReviewView, kept: GameRecord | undefined): number {
  const lessons = peopleOf(report, kept).flatMap(({ ply }) => ply ?? []);
  // The loser comes first. Without one, the later lesson settled more.
  const lesson = report.end?.winner ? lessons[0] : lessons.sort((a, b) => b - a)[0];
  const praised = report.moves.filter(
    ({ judgement, played }) => judgement === 'praised' && !isComputer(kept, played.player),
  );
  return lesson ?? praised.pop()?.ply ?? report.game.length;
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
