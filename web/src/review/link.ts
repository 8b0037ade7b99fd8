import { type GameEnd, view } from '#wasm/game';
import { pageLink } from '../lib/links';

/** The game that a review is of. Moves alone do not say who played it, or how it ended. */
interface Reviewed {
  moves: string;
  /** How many of them were there before the players began. */
  start?: number;
  /** How many of those only set up the board. */
  setup?: number;
  id?: string | null;
  end?: GameEnd | null;
  /** The room that the review should lead back to. */
  room?: string;
}

export function reviewLink({ moves, start, setup, id, end, room }: Reviewed): string {
  const unseenEnd = end && !view(moves).end;
  return [
    pageLink('review', moves, setup),
    start && `start=${start}`,
    id && `game=${id}`,
    unseenEnd && `end=${end.by}`,
    unseenEnd && end.winner && `winner=${end.winner}`,
    room && `room=${room}`,
  ]
    .filter(Boolean)
    .join(moves ? '&' : '?');
}
