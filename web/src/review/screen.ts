// What the parts of a review are given, and what each gives back to be shown.

import type { ComponentChildren, JSX } from 'preact';
import type { GameRecord, ReviewView, Sequel } from '#wasm/game';
import type { BoardProps } from '../board/Board';
import type { Place } from './place';

export interface Reviewed {
  report: ReviewView;
  kept: GameRecord | undefined;
  setup: number;
  place: Place;
  go(change: Partial<Place>): void;
  /** Goes there from a control that is about to go, or that lies far from the board. */
  jump(change: Partial<Place>): void;
  follow(sequel: Sequel): void;
  departure: { card: JSX.Element; matters: boolean } | null;
}

export interface Screen {
  board: Pick<BoardProps, 'view' | 'heading'> & Partial<Pick<BoardProps, 'locked' | 'onPlay'>>;
  /** The move that it is about. */
  ply: number;
  card: JSX.Element;
  /** What lies under the card, for those who look. */
  more?: ComponentChildren;
}
