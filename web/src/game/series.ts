// The game on one device with its names and score, as docs/dev/stored-formats.md describes it.

import * as v from 'valibot';
import { type GameRecord, type GameView, type Player, view } from '#wasm/game';
import { cleanName } from '../lib/names';
import { Count, GameId, Moves, Name } from '../lib/schema';
import type { Format } from '../lib/stored';
import { gameId, randomOrigin } from '../library/games';

const Person = v.object({ name: Name, wins: Count });

const Series = v.object({
  moves: Moves,
  /** The record of the game on the board, once that is over. */
  id: v.nullable(GameId),
  /** Who is now Player 1, then who is Player 2. */
  people: v.tuple([Person, Person]),
  /** The score already includes the game on the board, if that is over. */
  draws: Count,
  /** The score that was reset, until another game ends. */
  erased: v.nullable(v.object({ wins: v.tuple([Count, Count]), draws: Count })),
});

type Person = v.InferOutput<typeof Person>;
export type Series = v.InferOutput<typeof Series>;

const NOBODY = { name: '', wins: 0 };

export const SERIES: Format<Series> = {
  key: 'samok.game',
  fresh: { moves: '', id: null, people: [NOBODY, NOBODY], draws: 0, erased: null },
  schema: Series,
  migrations: [(first) => ({ ...first, id: null, erased: null })],
};

export const SETTINGS: Format<{ coach: boolean }> = {
  key: 'samok.settings',
  fresh: { coach: false },
  schema: v.object({ coach: v.boolean() }),
  migrations: [],
};

function withPeople(series: Series, change: (person: Person, player: Player) => Person): Series {
  return { ...series, people: [change(series.people[0], 1), change(series.people[1], 2)] };
}

/** The score changes together with the move that ends a game, so no game can count twice. */
export function afterMove(series: Series, { moves, end }: GameView): Series {
  if (!end) return { ...series, moves };
  const id = gameId(randomOrigin(), moves);
  const draws = series.draws + Number(end.winner === null);
  return withPeople({ ...series, moves, id, draws, erased: null }, (person, player) => ({
    ...person,
    wins: person.wins + Number(player === end.winner),
  }));
}

/** The record of the game on the board, if it is over. */
export function recordOf({ id, moves, people: [first, second] }: Series): GameRecord | null {
  const { end } = view(moves);
  if (!id || !end) return null;
  const seat = ({ name }: Person) => ({ kind: 'person', name: name.trim() }) as const;
  const ended = new Date().toISOString();
  return { id, kind: 'local', ended, moves, end, seats: [seat(first), seat(second)] };
}

export function withNewGame(series: Series): Series {
  return { ...series, moves: '', id: null };
}

export function withSeatsSwapped(series: Series): Series {
  const { people, erased } = series;
  return {
    ...withNewGame(series),
    people: [people[1], people[0]],
    erased: erased && { ...erased, wins: [erased.wins[1], erased.wins[0]] },
  };
}

export function withName(series: Series, named: Player, name: string): Series {
  return withPeople(series, (person, player) =>
    player === named ? { ...person, name: cleanName(name) } : person,
  );
}

export function hasScore({ draws, people }: Series): boolean {
  return draws > 0 || people.some((person) => person.wins > 0);
}

export function withoutScore(series: Series): Series {
  if (!hasScore(series)) return series;
  const { people, draws } = series;
  const erased: Series['erased'] = { wins: [people[0].wins, people[1].wins], draws };
  return withPeople({ ...series, draws: 0, erased }, (person) => ({ ...person, wins: 0 }));
}

export function withScoreRestored(series: Series): Series {
  const { erased } = series;
  if (!erased) return series;
  return withPeople({ ...series, draws: erased.draws, erased: null }, (person, player) => ({
    ...person,
    wins: erased.wins[player === 1 ? 0 : 1],
  }));
}
