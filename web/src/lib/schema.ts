// The pieces that stored formats share. The rules must have loaded before one is used.

import * as v from 'valibot';
import { type EndedBy, isGame } from '#wasm/game';
import { cleanName } from './names';

/** A time with its zone. Without one, the same text would name different times in two places. */
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

/** The time in UTC, or null if there is no such time. */
function inUtc(text: string): string | null {
  const day = text.slice(0, 10);
  // `toJSON` gives null for no date at all, but 30 February would roll over into March.
  const midnight: string | null = new Date(day).toJSON();
  return midnight?.startsWith(day) ? new Date(text).toJSON() : null;
}

/** A record, so that a new way to end fails to compile until it is here. */
const ENDS: { [By in EndedBy]: By } = {
  four: 'four',
  'full-board': 'full-board',
  resignation: 'resignation',
  time: 'time',
  decision: 'decision',
};

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Player = v.picklist([1, 2]);
export const Name = v.pipe(v.string(), v.transform(cleanName));
export const Time = v.pipe(
  v.string(),
  v.regex(TIME),
  v.transform(inUtc),
  v.string(),
  v.regex(TIME),
);
export const Moves = v.pipe(
  v.string(),
  v.check((moves) => isGame(moves)),
);
/** How many of a game's moves were there before its players began. It is left out for none. */
export const Start = v.pipe(Count, v.minValue(1));
export const GameEnd = v.object({
  by: v.picklist(Object.values(ENDS)),
  winner: v.nullable(Player),
});
export const GameId = v.pipe(v.string(), v.regex(/^[\w-]{1,128}$/));

/** What a text holds, or undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The items of a list that can be read. */
export function readable<T>(schema: v.GenericSchema<unknown, T>, items: readonly unknown[]): T[] {
  return items.flatMap((item) => {
    const { success, output } = v.safeParse(schema, item);
    return success ? [output as T] : [];
  });
}

/** The level that never errs. */
export const TOP_LEVEL = 7;
