// What each person's latest games turned on, by the course's lessons.

import type { JSX } from 'preact';
import type { GameRecord, MadeMistake } from '#wasm/game';
import { PLAYERS } from '../board/types';
import { t } from '../lib/messages';
import { seatName, seatOf } from './games';
import { MistakeList, type Played, useMistakes } from './mistakes';

/** A review takes most of a second, and habits of long ago are of little use. */
export const HABIT_GAMES = 200;

interface Habit {
  name: string;
  games: number;
  made: MadeMistake[];
}

/** People are told apart by name, and those without one by their seat. */
function tally(
  games: readonly GameRecord[],
  madeIn: (game: Played) => MadeMistake[] | undefined,
): Habit[] {
  const people = new Map<string, Habit>();
  for (const game of games) {
    const made = madeIn(game);
    for (const player of PLAYERS) {
      if (!made || seatOf(game, player).kind !== 'person') continue;
      const name = seatName(game, player);
      const habit = people.get(name) ?? { name, games: 0, made: [] };
      habit.games += 1;
      habit.made.push(...made.filter((one) => one.player === player));
      people.set(name, habit);
    }
  }
  const kinds = ({ made }: Habit): number => new Set(made.map(({ mistake }) => mistake)).size;
  return [...people.values()].sort((a, b) => b.games - a.games || kinds(b) - kinds(a));
}

export function HabitList(props: { games: readonly GameRecord[]; count: number }): JSX.Element {
  const { games, count } = props;
  const { madeIn, progress } = useMistakes(games);
  return (
    <section class="habits">
      <h2>{t('games-habits')}</h2>
      {count > games.length && <small>{t('games-habits-recent', { count: games.length })}</small>}
      {progress}
      {tally(games, madeIn).map((habit) => (
        <HabitCard key={habit.name} {...habit} />
      ))}
    </section>
  );
}

function HabitCard({ name, games, made }: Habit): JSX.Element {
  return (
    <section class="card habit" data-habit={name}>
      <h3>
        <bdi>{name}</bdi> <small>{t('games-count', { count: games })}</small>
      </h3>
      {made.length === 0 ? <p>{t('games-habits-none')}</p> : <MistakeList made={made} />}
    </section>
  );
}
