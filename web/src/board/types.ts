import type { Player } from '#wasm/game';

export const PLAYERS: readonly Player[] = [1, 2];
export const otherPlayer = (player: Player): Player => (player === 1 ? 2 : 1);

/**
 * The names of Players 1 and 2. An empty one reads as the colour.
 * Roles, such as "Computer", take no honorific.
 */
export type Names = readonly [one: string, two: string, kind?: 'roles'];
