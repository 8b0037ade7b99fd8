// Whom a review is about, and the move that it opens on.

import type { GameRecord, Player, PlayerReview, ReviewView } from '#wasm/game';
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
