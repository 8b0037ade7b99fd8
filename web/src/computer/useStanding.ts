// What the person's results say of the level to play.

import type { LevelStanding } from '#wasm/progress';
import { hasPractice } from '../library/practice';
import { library, useLibrary } from '../library/store';

const UNKNOWN: LevelStanding = { suggested: null, beaten: [] };

async function read(): Promise<LevelStanding> {
  // All of them, since a level stays beaten however long ago that was.
  const [practice, games] = await Promise.all([
    library.practice(),
    library.latest(Infinity, 'solo'),
  ]);
  if (games.length === 0 && !hasPractice(practice)) return UNKNOWN;
  const { standingOf } = await import('../today/standing');
  return standingOf(practice, games);
}

export function useStanding(): LevelStanding {
  return useLibrary(() => read().catch(() => UNKNOWN)) ?? UNKNOWN;
}
