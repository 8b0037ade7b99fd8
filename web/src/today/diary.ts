// Handing all that a learner has done to the module that places them and deals their round.

import type { GameRecord } from '#wasm/game';
import type { Diary } from '#wasm/progress';
import { dayNamed, dayOf, learnerOf, namesOf, studiesOf } from '../library/learning';
import type { Practice } from '../library/practice';

/** `games` are oldest first. Only what is due among the openings needs the `repertoires`. */
export function diaryOf(
  practice: Practice,
  games: GameRecord[],
  repertoires: string[] = [],
): Diary {
  const daysOf = (kind: 'day' | 'finish-day'): number[] =>
    namesOf(practice, kind).map(dayNamed).filter(Number.isInteger);
  const dated = games.map((record) => ({ day: dayOf(new Date(record.ended)), record }));
  const days = [
    ...practice.attempts.map(({ at }) => dayOf(new Date(at))),
    ...dated.filter(({ record }) => record.kind === 'solo').map(({ day }) => day),
    ...daysOf('day'),
  ];
  return {
    learner: learnerOf(practice),
    studies: studiesOf(practice),
    repertoires,
    done: namesOf(practice, 'lesson'),
    days: [...new Set(days)],
    finished: namesOf(practice, 'finish').length,
    finish_days: daysOf('finish-day'),
    games: dated,
  };
}
