import type { GameView } from '#wasm/game';
import type { Player } from '../board/types';
import { cleanName } from '../lib/names';

export interface Person {
  name: string;
  wins: number;
}

/** The game on the board and the score so far, which already includes that game if it is over. */
export interface Series {
  moves: string;
  /** Who is now Player 1, then who is Player 2. */
  people: readonly [Person, Person];
  draws: number;
}

export const FRESH: Series = {
  moves: '',
  people: [
    { name: '', wins: 0 },
    { name: '', wins: 0 },
  ],
  draws: 0,
};

function withPeople(series: Series, change: (person: Person, player: Player) => Person): Series {
  return { ...series, people: [change(series.people[0], 1), change(series.people[1], 2)] };
}

/** The score changes together with the move that ends a game, so no game can count twice. */
export function afterMove(series: Series, { moves, winner, status }: GameView): Series {
  const draws = series.draws + Number(status === 'draw');
  return withPeople({ ...series, moves, draws }, (person, player) => ({
    ...person,
    wins: person.wins + Number(player === winner),
  }));
}

export function withNewGame(series: Series): Series {
  return { ...series, moves: '' };
}

export function withSeatsSwapped(series: Series): Series {
  return { ...withNewGame(series), people: [series.people[1], series.people[0]] };
}

export function withName(series: Series, named: Player, name: string): Series {
  return withPeople(series, (person, player) =>
    player === named ? { ...person, name: cleanName(name) } : person,
  );
}

export function withoutScore(series: Series): Series {
  return withPeople({ ...series, draws: 0 }, (person) => ({ ...person, wins: 0 }));
}

export function hasScore({ draws, people }: Series): boolean {
  return draws > 0 || people.some((person) => person.wins > 0);
}
