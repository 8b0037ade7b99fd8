import type { GameView } from '#wasm/game';
import type { Names, Player } from '../board/types';
import { seatText } from '../board/words';
import { t } from '../lib/messages';
import type { Practice } from './practice';

type Result = 'won-1' | 'won-2' | 'draw';

/** A person played on this device, and a friend on another. */
export type Seat =
  { kind: 'person' | 'friend'; name: string } | { kind: 'computer'; level: number };

export interface KeptGame {
  /** Two people on one device, one against the computer, or one against a friend by link. */
  kind: 'local' | 'solo' | 'friend';
  /** When it ended, as `Date.toISOString` writes it. */
  ended: string;
  moves: string;
  result: Result;
  seats: readonly [Seat, Seat];
  /** The loser gave up, so the moves stop short of the result. */
  resigned?: true;
}

/** Each field is a section of the stored text and of the exported file. */
export interface Library {
  /** Oldest first. */
  games: readonly KeptGame[];
  practice: Practice;
}

export function isResult(status: unknown): status is Result {
  return status === 'won-1' || status === 'won-2' || status === 'draw';
}

/** The record of a game on one device, if it has just ended. */
export function localGame({ moves, status }: GameView, names: Names): KeptGame | null {
  if (!isResult(status)) return null;
  const seat = (name: string): Seat => ({ kind: 'person', name: name.trim() });
  const ended = new Date().toISOString();
  return { kind: 'local', ended, moves, result: status, seats: [seat(names[0]), seat(names[1])] };
}

interface Solo {
  /** The person's side. */
  player: Player;
  level: number;
  /** The person gave up. */
  resigned?: boolean;
}

/** The record of a game against the computer, if it has just ended. */
export function computerGame({ moves, status }: GameView, solo: Solo): KeptGame | null {
  const person: Seat = { kind: 'person', name: '' };
  const computer: Seat = { kind: 'computer', level: solo.level };
  const first = solo.player === 1;
  const seats = first ? ([person, computer] as const) : ([computer, person] as const);
  const game = { kind: 'solo', ended: new Date().toISOString(), moves, seats } as const;
  if (isResult(status)) return { ...game, result: status };
  return solo.resigned ? { ...game, result: first ? 'won-2' : 'won-1', resigned: true } : null;
}

/** Two records with the same identity are one game. It sorts by time. */
export function identity(game: KeptGame): string {
  return `${game.ended} ${game.moves}`;
}

export function withGames(library: Library, added: readonly KeptGame[]): Library {
  // Later entries win, so a game that is already there stays as it is.
  const all = new Map([...added, ...library.games].map((game) => [identity(game), game]));
  const games = [...all].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, game]) => game);
  return { ...library, games };
}

export function withoutGame(library: Library, removed: KeptGame): Library {
  const games = library.games.filter((game) => identity(game) !== identity(removed));
  return { ...library, games };
}

export function seatOf({ seats }: KeptGame, player: Player): Seat {
  return seats[player === 1 ? 0 : 1];
}

export function seatName(game: KeptGame, player: Player): string {
  const seat = seatOf(game, player);
  if (seat.kind === 'computer') return t('games-computer', { level: seat.level });
  if (seat.name) return seat.name.normalize();
  if (game.kind === 'local') return seatText(player);
  return t(seat.kind === 'friend' ? 'games-friend' : 'games-you');
}
