// What the kept games against the computer say of the person.

import { ask } from '../engine/client';
import { useAnswer } from '../engine/useAnswer';
import { library, useLibrary } from '../library/store';
import { LEVELS } from './match';

export interface Standing {
  suggested: number | null;
  beaten: number[];
}

const UNKNOWN: Standing = { suggested: null, beaten: [] };

export function useStanding(): Standing {
  // All of them, since a level stays beaten however long ago that was.
  const games = useLibrary(() => library.latest(Infinity, 'solo')) ?? [];
  const last = games[games.length - 1];
  const answer = useAnswer(
    async (options) => {
      const [suggested, bits] = await Promise.all([
        ask('suggestLevel', games, options),
        ask('beatenLevels', games, options),
      ]);
      return { suggested, beaten: LEVELS.filter((level) => bits & (1 << level)) };
    },
    last ? `${games.length} ${last.id}` : null,
  );
  return answer.value ?? UNKNOWN;
}
