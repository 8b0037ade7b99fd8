import * as v from 'valibot';
import { Count } from '../lib/schema';
import type { Format } from '../lib/stored';

/**
 * How many streaks have ended on this device. A streak notes the count when it begins, and is over
 * once that has grown, whichever tab or entry of the history still shows it.
 */
export const STREAKS: Format<{ ended: number }> = {
  key: 'samok.streaks',
  fresh: { ended: 0 },
  schema: v.object({ ended: Count }),
  migrations: [],
};
