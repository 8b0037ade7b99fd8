import type { GameRecord } from '#wasm/game';
import { type LevelStanding, standing } from '#wasm/progress';
import { markedLevels } from '../library/learning';
import type { Practice } from '../library/practice';
import { diaryOf } from './diary';
import { loadProgress } from './module';

/** The level to play next and those that were beaten, as Today has them. */
export async function standingOf(practice: Practice, games: GameRecord[]): Promise<LevelStanding> {
  await loadProgress();
  const { suggested, beaten } = standing(diaryOf(practice, games));
  return { suggested, beaten: [...new Set([...beaten, ...markedLevels(practice)])] };
}
