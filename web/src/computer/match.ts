// One game against the computer, as docs/dev/stored-formats.md describes it.

import * as v from 'valibot';
import { canEnd, type GameEnd, type GameRecord, type Player, view } from '#wasm/game';
import { otherPlayer } from '../board/types';
import { newSeed } from '../engine/reply';
import * as stored from '../lib/schema';
import type { Format, Stored } from '../lib/stored';
import { gameId, idFromVersion1 } from '../library/games';
import { library } from '../library/store';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7];

/** Whether a level is one that small children play. The coach can help against those. */
export const isFirstLevel = (level: number): boolean => level <= 2;

const Game = v.object({
  level: v.picklist(LEVELS),
  /** The person's side. */
  player: stored.Player,
  /** With the level and the moves it fixes the computer's reply, so a reload changes nothing. */
  seed: v.pipe(stored.Count, v.maxValue(2 ** 32 - 1)),
  moves: stored.Moves,
  start: v.exactOptional(stored.Start),
  setup: v.exactOptional(stored.Start),
});

function isPossible(game: v.InferOutput<typeof Game>, end?: GameEnd | null): boolean {
  const { moves, start = 0, setup = 0 } = game;
  if (setup > start) return false;
  if (end) return start < moves.length && canEnd(moves, end.by, end.winner);
  return start <= moves.length && !view(moves).end;
}

const Match = v.pipe(
  v.object({
    ...Game.entries,
    /** These two are set once the game is over. */
    end: v.nullable(stored.GameEnd),
    id: v.nullable(stored.GameId),
    /** The unfinished games that others took the place of, the latest first. */
    shelf: v.exactOptional(v.array(Game)),
  }),
  v.check(
    (match) => isPossible(match, match.end) && (match.shelf ?? []).every((it) => isPossible(it)),
  ),
);

export type Match = v.InferOutput<typeof Match>;

/** Whom the person plays, and on which side. */
export type Pairing = Pick<Match, 'level' | 'player'>;

/** Where a game begins. The first `setup` of the moves only build the board. */
export interface Origin {
  moves: string;
  setup: number;
}

export const EMPTY_BOARD: Origin = { moves: '', setup: 0 };

const Version1 = v.looseObject({
  player: stored.Player,
  moves: stored.Moves,
  resigned: v.boolean(),
  touched: stored.Time,
});

function fromVersion1(fields: unknown): Record<string, unknown> {
  const { resigned, touched, ...match } = v.parse(Version1, fields);
  const end = resigned ? resignation(match) : view(match.moves).end;
  return { ...match, end, id: end && idFromVersion1(touched, match.moves) };
}

export const MATCH: Format<Match> = {
  key: 'samok.computer',
  fresh: newMatch({ level: 1, player: 1 }),
  schema: Match,
  migrations: [
    fromVersion1,
    ({ shelved, ...match }) => (shelved ? { ...match, shelf: [shelved] } : match),
  ],
};

/** A game from the empty board, or from another position. */
export function newMatch({ level, player }: Pairing, from = EMPTY_BOARD): Match {
  const { moves, setup } = from;
  const start = { ...(moves && { start: moves.length }), ...(setup && { setup }) };
  return { level, player, seed: newSeed(), moves, ...start, end: null, id: null };
}

/** Starts another game. Those on the shelf stay there. */
export function restart(store: Stored<Match>, pairing: Pairing, from: Origin): void {
  store.update(({ shelf }) => ({ ...newMatch(pairing, from), ...(shelf && { shelf }) }));
}

/** Whether the person has moved in a game that is not over. */
export function isInPlay({ moves, start, player, end }: Omit<Match, 'id'>): boolean {
  const played = view(moves).history.slice(start);
  return !end && played.some((move) => move.player === player);
}

/** Puts another game on the board. The one that is there goes on the shelf, if it is in play. */
function replaced(now: Match, next: Match, others = now.shelf ?? []): Match {
  const { end: _end, id: _id, shelf: _shelf, ...game } = now;
  const shelf = isInPlay(now) ? [game, ...others] : others;
  return { ...next, ...(shelf.length > 0 && { shelf }) };
}

/** Gives the person the side to move, and shelves a game in play so that a link loses nothing. */
export function playOn(store: Stored<Match>, from: Origin, level: number | null): void {
  store.update((now) => {
    const pairing = { level: level ?? now.level, player: view(from.moves).turn ?? 1 };
    return replaced(now, newMatch(pairing, from));
  });
}

/** Takes the game with this seed from the shelf, unless another tab has done so. */
export function resume(store: Stored<Match>, seed: number): void {
  store.update((now) => {
    const game = now.shelf?.find((it) => it.seed === seed);
    const others = now.shelf?.filter((it) => it !== game);
    return game ? replaced(now, { ...game, end: null, id: null }, others) : now;
  });
}

function resignation({ player }: { player: Player }): Match['end'] {
  return { by: 'resignation', winner: otherPlayer(player) };
}

/** The same only for the same moment of the same game. */
export function momentOf({ level, player, seed, moves, end }: Match): string {
  return [level, player, seed, moves, end?.by].join(' ');
}

function recordOf({ level, player, moves, start, setup, end, id }: Match): GameRecord | null {
  const person = { kind: 'person', name: '' } as const;
  const computer = { kind: 'computer', level } as const;
  const seats: GameRecord['seats'] = player === 1 ? [person, computer] : [computer, person];
  return id && end
    ? {
        id,
        kind: 'solo',
        ended: new Date().toISOString(),
        moves,
        ...(start && { start }),
        ...(setup && { setup }),
        end,
        seats,
      }
    : null;
}

/** Does nothing if the game has moved on, here or in another tab. */
function advance(store: Stored<Match>, meantFor: Match, moves: string, end: Match['end']): void {
  if (meantFor.end || momentOf(store.refresh().value) !== momentOf(meantFor)) return;
  // Two tabs that both make the last move give it the same id, and so keep one record.
  const id = end && gameId(`solo-${meantFor.seed.toString(36)}`, moves);
  store.update(() => ({ ...meantFor, moves, end, id }));
  const record = recordOf(store.value);
  if (record) library.keep({ games: [record] });
}

export function play(store: Stored<Match>, meantFor: Match, column: number): void {
  const { moves, end } = view(meantFor.moves + column);
  advance(store, meantFor, moves, end);
}

export function resign(store: Stored<Match>, meantFor: Match): void {
  advance(store, meantFor, meantFor.moves, resignation(meantFor));
}
