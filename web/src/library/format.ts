// The library as it is stored and exported; docs/stored-formats.md describes it.

import { status } from '#wasm/game';
import { fieldsOf, isCount, parseFields } from '../lib/json';
import { cleanName } from '../lib/names';
import type { Format } from '../lib/stored';
import { isResult, type KeptGame, type Library, type Seat, withGames } from './games';
import { hasPractice, NO_PRACTICE } from './practice';
import { readPractice } from './practiceFormat';
import { timeOf } from './time';

const FORMAT = 'samok-library';
const VERSION = 1;
const TOP_LEVEL = 7;
/** Whom a person plays in each kind of game. */
const OPPONENTS = { local: 'person', solo: 'computer', friend: 'friend' };
const EMPTY: Library = { games: [], practice: NO_PRACTICE };

type Cause =
  'not-json' | 'foreign' | 'newer' | 'shape' | 'moves' | 'result' | 'time' | 'seats' | 'practice';

/** Why a text is not a library. `game` counts from 1, and is 0 if no one game is to blame. */
export interface Refusal {
  cause: Cause;
  game: number;
}

/** An unknown kind was written by a later version, if it is spelt as kinds are. */
function kindFault(kind: unknown): Cause {
  return typeof kind === 'string' && /^[a-z][a-z\d-]*$/.test(kind) ? 'newer' : 'shape';
}

function seatOf(value: unknown): Seat | Cause {
  const { kind, name, level } = fieldsOf(value);
  if (kind === 'computer') {
    if (!isCount(level) || level < 1) return 'seats';
    return level > TOP_LEVEL ? 'newer' : { kind, level };
  }
  if (kind !== 'person' && kind !== 'friend')
    return kindFault(kind) === 'newer' ? 'newer' : 'seats';
  return typeof name === 'string' ? { kind, name: cleanName(name).trim() } : 'seats';
}

function gameOf(value: unknown): KeptGame | Cause {
  const { kind, ended, moves, result, seats, resigned = false } = fieldsOf(value);
  if (kind !== 'local' && kind !== 'solo' && kind !== 'friend') return kindFault(kind);
  const reached = typeof moves === 'string' ? status(moves) : undefined;
  if (typeof moves !== 'string' || !reached) return 'moves';
  const gaveUp = resigned === true && kind !== 'local' && !isResult(reached) && result !== 'draw';
  if (!isResult(result) || !(gaveUp || (resigned === false && result === reached))) return 'result';
  const time = timeOf(ended);
  if (!time) return 'time';
  const [first, second, third] = Array.isArray(seats) ? seats.map(seatOf) : [];
  if (!first || !second || third) return 'seats';
  if (typeof first === 'string') return first;
  if (typeof second === 'string') return second;
  const [own, other] = first.kind === 'person' ? [first, second] : [second, first];
  if (own.kind !== 'person' || other.kind !== OPPONENTS[kind]) return 'seats';
  const game: KeptGame = { kind, ended: time, moves, result, seats: [first, second] };
  return gaveUp ? { ...game, resigned: true } : game;
}

/** Everything that can be read, and the refusal if that is not all of the text. */
export function readLibrary(text: string): { library: Library; refusal: Refusal | null } {
  const refuse = (cause: Cause) => ({ library: EMPTY, refusal: { cause, game: 0 } });
  const fields = parseFields(text);
  if (!fields) return refuse('not-json');
  const { format, version, games, practice: section, ...unknownSections } = fields;
  if (format !== FORMAT) return refuse('foreign');
  if (isCount(version) && version > VERSION) return refuse('newer');
  if (version !== VERSION) return refuse('shape');
  const { practice, fault } = readPractice(section);
  if (fault === 'newer') return refuse(fault);
  const gameless = { games: [], practice };
  if (!Array.isArray(games)) return { ...refuse('shape'), library: gameless };
  const read = games.map(gameOf);
  if (Object.keys(unknownSections).length > 0 || read.includes('newer')) return refuse('newer');
  const whole = read.filter((game) => typeof game !== 'string');
  const cause = read.find((game) => typeof game === 'string');
  const library = withGames(gameless, whole);
  if (cause) return { library, refusal: { cause, game: read.indexOf(cause) + 1 } };
  return { library, refusal: fault && { cause: fault, game: 0 } };
}

export const LIBRARY: Format<Library> = {
  key: 'samok.library',
  fresh: EMPTY,
  encode: ({ games, practice }) =>
    JSON.stringify({
      format: FORMAT,
      version: VERSION,
      games,
      practice: hasPractice(practice) ? practice : undefined,
    }),
  decode(text) {
    const { library, refusal } = readLibrary(text);
    if (!refusal) return library;
    return refusal.cause === 'newer' ? 'newer' : 'damaged';
  },
  salvage: (text) => readLibrary(text).library,
};
