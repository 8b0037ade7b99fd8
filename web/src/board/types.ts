import type { GameView } from '#wasm/game';

export type Player = 1 | 2;
export const PLAYERS: readonly Player[] = [1, 2];
export const otherPlayer = (player: Player): Player => (player === 1 ? 2 : 1);

export type ColumnView = GameView['columns'][number];
export type CellView = ColumnView['cells'][number];

/**
 * The names of Players 1 and 2. An empty one reads as the colour.
 * Roles, such as "Computer", take no honorific.
 */
export type Names = readonly [one: string, two: string, kind?: 'roles'];

/** Advice drawn on a cell. */
export interface Mark {
  cell: string;
  kind: 'threat' | 'waiting' | 'danger' | 'ghost' | 'focus';
  player?: Player | null | undefined;
  /** A character or two drawn in the cell, such as a move's number. */
  label?: string | null | undefined;
}

/** A cell with all that is drawn on it. `look` changes whenever the rest does. */
export interface ShownCell {
  cell: CellView;
  last: boolean;
  marks: Mark[];
  look: string;
}
