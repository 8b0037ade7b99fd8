// Where a reader is in a review. The tab's history keeps it through a reload.

import type { GameRecord, GradedMove, Player, ReviewView } from '#wasm/game';
import { placeOf, showInAddress } from '../lib/links';
import { peopleOf } from './people';

export interface Place {
  /** Whose tour it is. */
  player: Player;
  /** The tour's screen, from 0 for the takeaway. */
  step: number;
  /** The move on show, while the reader goes through the moves instead. */
  ply: number | null;
  /** The reader is looking for a better move than that one, or than the takeaway's. */
  isTrying: boolean;
}

const wholeNumber = (name: string): number => Math.max(Math.round(Number(placeOf(name))) || 0, 0);

export function openingPlace(report: ReviewView, kept: GameRecord | undefined): Place {
  const people = peopleOf(report, kept).map(({ player }) => player);
  return {
    player: people.find((player) => player === wholeNumber('player')) ?? people[0] ?? 1,
    step: wholeNumber('step'),
    ply: wholeNumber('ply') || null,
    isTrying: placeOf('try') !== null,
  };
}

export function keepPlace({ player, step, ply, isTrying }: Place): void {
  const place = { player: `${player}`, step: `${step}` };
  const extras = { ...(ply && { ply: `${ply}` }), ...(isTrying && { try: '' }) };
  showInAddress(location.href.replace(/#.*=.*/, ''), { ...place, ...extras });
}

/** The move with this number, or else the nearest that was reviewed. */
export function moveAt({ moves }: ReviewView, ply: number): GradedMove {
  const move = moves.find((each) => each.ply >= ply) ?? moves[moves.length - 1];
  if (!move) throw new Error('The game has no move');
  return move;
}
