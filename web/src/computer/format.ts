// What the computer page stores, as docs/stored-formats.md describes it.

import { status } from '#wasm/game';
import { isCount } from '../lib/json';
import { versioned } from '../lib/versioned';
import { isResult } from '../library/games';
import { LEVELS, type Match, newMatch } from './match';

const SEEDS = 2 ** 32;

function isTime(value: unknown): value is string {
  return typeof value === 'string' && /^\d{4}-/.test(value) && new Date(value).toJSON() === value;
}

function matchOf(fields: Record<string, unknown>): Match | null {
  const { level, player, seed, moves, resigned, touched } = fields;
  if (!isCount(level) || !LEVELS.includes(level) || (player !== 1 && player !== 2)) return null;
  if (!isCount(seed) || seed >= SEEDS || !isTime(touched)) return null;
  if (typeof moves !== 'string' || typeof resigned !== 'boolean') return null;
  const reached = status(moves);
  if (!reached || (resigned && isResult(reached))) return null;
  return { level, player, seed, moves, resigned, touched };
}

export const MATCH = versioned('samok.computer', newMatch({ level: 1, player: 1 }), matchOf);
