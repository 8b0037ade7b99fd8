// The aids that a learner has chosen, as docs/dev/stored-formats.md describes them.

import * as v from 'valibot';
import type { Format } from '../lib/stored';

const Aids = v.object({
  /** Whether the coach helps against the first levels. It is null until someone has chosen. */
  coach: v.nullable(v.boolean()),
  /** Whether each card is read aloud as it comes. */
  aloud: v.boolean(),
});

export type Aids = v.InferOutput<typeof Aids>;

export const AIDS: Format<Aids> = {
  key: 'samok.aids',
  fresh: { coach: null, aloud: false },
  schema: Aids,
  migrations: [],
};
