// The day's round, as docs/dev/stored-formats.md describes it, and the way to each of its parts.

import * as v from 'valibot';
import type { DayRound, Part, Task } from '#wasm/progress';
import { isInPlay, LEVELS, MATCH } from '../computer/match';
import { nextLink } from '../finish/address';
import { lessonLink, pageLink, positionOn } from '../lib/links';
import { type Format, Stored } from '../lib/stored';
import { wishLink } from '../puzzles/address';

const Byte = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255));
const Tally = v.pipe(v.number(), v.integer(), v.minValue(-(2 ** 30)), v.maxValue(2 ** 30));
const Id = v.pipe(v.string(), v.regex(/^[\w-]+$/));

const StoredTask = v.variant('kind', [
  v.object({ kind: v.literal('due') }),
  v.object({ kind: v.literal('openings') }),
  v.object({ kind: v.literal('lesson'), id: Id }),
  v.object({ kind: v.literal('drill'), theme: v.nullable(Id) }),
  v.object({ kind: v.literal('finish'), grade: v.nullable(Byte) }),
  v.object({ kind: v.literal('game'), level: v.picklist(LEVELS) }),
]);

export interface KeptRound {
  round: DayRound | null;
  /** Today has shown that it is over, so no other page need say so. */
  isClosed: boolean;
}

export const ROUND: Format<KeptRound> = {
  key: 'samok.round',
  fresh: { round: null, isClosed: false },
  schema: v.object({
    round: v.nullable(
      v.object({
        day: Tally,
        parts: v.array(
          v.object({
            task: StoredTask,
            count: Byte,
            done: Byte,
            before: Tally,
            mends: v.boolean(),
          }),
        ),
      }),
    ),
    isClosed: v.boolean(),
  }),
  migrations: [],
};

export const isDone = ({ done, count }: Part): boolean => done >= count;

/** The round of this day, if one has been dealt. */
export const roundOf = ({ round }: KeptRound, day: number): DayRound | null =>
  round?.day === day ? round : null;

/** Stores it only if it has changed, so that two tabs do not wake each other for ever. */
export function keepRound(store: Stored<KeptRound>, kept: KeptRound): void {
  if (JSON.stringify(kept) !== JSON.stringify(store.value)) store.update(() => kept);
}

/** Whether a whole game against the computer is under way. If so, it is the round's game. */
export function hasGameOn(): boolean {
  const match = new Stored(MATCH).refresh().value;
  return isInPlay(match) && !match.start;
}

export function taskLink(task: Task): string {
  switch (task.kind) {
    case 'due':
      return wishLink({ mode: 'due' });
    case 'openings':
      return `${pageLink('openings')}?train=due`;
    case 'lesson':
      return lessonLink(task.id);
    case 'drill':
      return wishLink({ theme: task.theme });
    case 'finish':
      return nextLink(task.grade === null ? null : `${task.grade}`);
    case 'game':
      return hasGameOn()
        ? pageLink('computer')
        : `${positionOn('computer', '')}&level=${task.level}`;
  }
}
