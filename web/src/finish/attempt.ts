// One go at a position. It is the page's place, so a reload or another language goes on with it.

import * as v from 'valibot';
import type { Finished, FinishTask, FinishView, Help } from '#wasm/engine';
import { newSeed } from '../engine/reply';
import { placeOf } from '../lib/links';
import { Count, parseJson } from '../lib/schema';
import { dayName, dayOf, keepLearnt, milestone, namesOf } from '../library/learning';
import { newCard, type Practice } from '../library/practice';

/** From the most. */
export const HELPS: Help[] = ['told', 'marks', 'none'];

const Attempt = v.object({
  /** Both sides' stones since the position. */
  played: v.pipe(v.string(), v.regex(/^[1-7]{0,42}$/)),
  help: v.picklist(HELPS),
  /** The most help that any move has had. */
  helped: v.nullable(v.picklist(HELPS)),
  seed: v.pipe(Count, v.maxValue(2 ** 32 - 1)),
  hasSlipped: v.boolean(),
  /** Only the first go at a position that came back decides when it comes again. */
  isFirst: v.boolean(),
});

export type Attempt = v.InferOutput<typeof Attempt>;

export function newAttempt(help: Help, isFirst: boolean): Attempt {
  return { played: '', help, helped: null, seed: newSeed(), hasSlipped: false, isFirst };
}

export function attemptInPlace(): Attempt | null {
  const kept = parseJson(placeOf('attempt') ?? 'null');
  return v.is(Attempt, kept) ? kept : null;
}

export function withMove(attempt: Attempt, played: string): Attempt {
  const helped = HELPS.find((help) => help === attempt.help || help === attempt.helped) ?? null;
  return { ...attempt, played, helped };
}

/** The positions that were finished. Each is a milestone `HELP-MOVES`, and `-slipped` if it was. */
export function finishedOf(practice: Practice): Finished[] {
  return namesOf(practice, 'finish').flatMap((name) => {
    const [named, moves = '', slipped] = name.split('-');
    const help = HELPS.find((each) => each === named);
    return help ? [{ moves, help, has_slipped: slipped !== undefined }] : [];
  });
}

/** An attempt's first slip comes back. If the position itself had come back, that starts over. */
export function keepSlip(task: FinishTask, attempt: Attempt, { slip }: FinishView): void {
  const question = (attempt.isFirst && task.returned) || slip?.question;
  if (question) keepLearnt({ cards: [newCard(question, 0)] });
}

export function keepEnd({ moves, returned, streak }: FinishTask, attempt: Attempt): void {
  const { hasSlipped, helped, isFirst } = attempt;
  // Whoever was told each move has not shown that they know it.
  const isKnown = isFirst && !hasSlipped && helped !== 'told';
  keepLearnt({
    cards: isKnown && returned && streak ? [newCard(returned, streak)] : [],
    milestones: helped
      ? [
          milestone('finish', `${helped}-${moves}${hasSlipped ? '-slipped' : ''}`),
          milestone('finish-day', dayName(dayOf(new Date()))),
        ]
      : [],
  });
}
