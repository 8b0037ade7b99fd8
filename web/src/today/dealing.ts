// Dealing the day's round, after the coach has had a moment with the latest games.

import { type DayRound, type Diary, dealRound, type Reviewed, toReview } from '#wasm/progress';
import { ask } from '../engine/client';

/** After this, or if the engine fails, the round goes by the slips that need no engine. */
const PATIENCE_MS = 5000;

export async function deal(diary: Diary, set: Uint8Array): Promise<DayRound> {
  const reviewed: Reviewed[] = [];
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  for (const { id, moves, start = 0, end } of toReview(diary).games) {
    const habits = await ask('habits', { moves, start, end }, patience).catch(() => null);
    if (!habits) break;
    reviewed.push({ id, faults: habits.faults });
  }
  clearTimeout(timer);
  return dealRound(diary, reviewed, set);
}
