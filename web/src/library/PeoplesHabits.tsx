// What each person's latest games turned on, by the course's lessons.

import type { JSX } from 'preact';
import type { Habit } from '#wasm/engine';
import type { GameRecord } from '#wasm/game';
import { PLAYERS } from '../board/types';
import { t } from '../lib/messages';
import { seatName, seatOf } from './games';
import { HabitList, type Played, useHabits } from './habits';

/** A review takes most of a second, and habits of long ago are of little use. */
export const HABIT_GAMES = 200;

interface Person {
  name: string;
  games: number;
  shown: Habit[];
}

/** People are told apart by name, and those without one by their seat. */
function tally(
  games: readonly GameRecord[],
  shownIn: (game: Played) => Habit[] | undefined,
): Person[] {
  const people = new Map<string, Person>();
  for (const game of games) {
    const shown = shownIn(game);
    for (const player of PLAYERS) {
      if (!shown || seatOf(game, player).kind !== 'person') continue;
      const name = seatName(game, player);
      const person = people.get(name) ?? { name, games: 0, shown: [] };
      person.games += 1;
      person.shown.push(...shown.filter((one) => one.player === player));
      people.set(name, person);
    }
  }
  const kinds = ({ shown }: Person): number => new Set(shown.map(({ lesson }) => lesson)).size;
  return [...people.values()].sort((a, b) => b.games - a.games || kinds(b) - kinds(a));
}

export function PeoplesHabits(props: { games: readonly GameRecord[]; count: number }): JSX.Element {
  const { games, count } = props;
  const { shownIn, progress } = useHabits(games);
  return (
    <section class="habits stack">
      <h2>{t('games-habits')}</h2>
      {count > games.length && <small>{t('games-habits-recent', { count: games.length })}</small>}
      {progress}
      {tally(games, shownIn).map((person) => (
        <PersonCard key={person.name} {...person} />
      ))}
    </section>
  );
}

function PersonCard({ name, games, shown }: Person): JSX.Element {
  return (
    <section class="card habit stack" data-habit={name}>
      <h3>
        <bdi>{name}</bdi> <small>{t('games-count', { count: games })}</small>
      </h3>
      {shown.length === 0 ? <p>{t('games-habits-none')}</p> : <HabitList shown={shown} />}
    </section>
  );
}
