// The step at which each unfinished lesson was left, as docs/dev/stored-formats.md describes it.

import * as v from 'valibot';
import { Count } from '../lib/schema';
import { type Format, Stored } from '../lib/stored';

export const STEPS: Format<{ steps: Record<string, number> }> = {
  key: 'samok.steps',
  fresh: { steps: {} },
  schema: v.object({ steps: v.record(v.string(), Count) }),
  migrations: [],
};

export const keptStep = (lesson: string): number =>
  new Stored(STEPS).refresh().value.steps[lesson] ?? 0;

/** Step 0 is where every lesson starts, so it is not stored. */
export function keepStep(lesson: string, step: number): void {
  if (step === keptStep(lesson)) return;
  new Stored(STEPS).update(({ steps: { [lesson]: _left, ...others } }) => ({
    steps: step > 0 ? { ...others, [lesson]: step } : others,
  }));
}
