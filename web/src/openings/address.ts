// What the address asks to train, and the links that ask for it.

import * as v from 'valibot';
import type { Player } from '#wasm/game';
import type { Training } from '#wasm/openings';
import { PLAYERS } from '../board/types';
import { pageLink, placeOf } from '../lib/links';
import { Moves, parseJson } from '../lib/schema';

const SIDE_NAMES: Record<Player, string> = { 1: 'red', 2: 'yellow' };

/** With the strategy at hand, and then without. Each is also the name of its milestone. */
export const SUMMITS = ['guided', 'unaided'] as const;

export interface Wish {
  /** Without one, both sides' due positions are asked, and nothing new. */
  side?: Player | undefined;
  chapter?: string | undefined;
  summit?: (typeof SUMMITS)[number] | undefined;
}

/** Null asks for the explorer. A mistake names the word of the address that has it. */
export function wishInAddress(): Wish | { mistake: string } | null {
  const query = new URLSearchParams(location.search);
  const [train, chapter, named] = ['train', 'chapter', 'summit'].map(
    (name) => query.get(name)?.trim().toLowerCase() || undefined,
  );
  const side = PLAYERS.find((each) => SIDE_NAMES[each] === train);
  const summit = SUMMITS.find((each) => each === named && side === 1);
  if (!train) return null;
  if (!side) return train === 'due' ? {} : { mistake: 'train' };
  return named && !summit ? { mistake: 'summit' } : { side, chapter, summit };
}

export function wishLink({ side, chapter, summit }: Wish): string {
  const train = side ? SIDE_NAMES[side] : 'due';
  const query = { train, ...(chapter && { chapter }), ...(summit && { summit }) };
  return `${pageLink('openings')}?${new URLSearchParams(query)}`;
}

const Place = v.object({
  side: v.picklist(PLAYERS),
  training: v.object({
    kind: v.picklist(['line', 'review', 'summit']),
    line: Moves,
    played: Moves,
    is_told: v.boolean(),
  }),
});

/** A training of one side. It is the page's place, so a reload, Back or another language goes on with it. */
export interface Session {
  side: Player;
  training: Training;
}

export function sessionInPlace(): Session | null {
  const kept = parseJson(placeOf('session') ?? 'null');
  return v.is(Place, kept) ? kept : null;
}
