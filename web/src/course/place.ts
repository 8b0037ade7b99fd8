// Where a learner is in a lesson, through a reload, Back and a change of language.

import { stepView } from '#wasm/course';
import { lessonLink, placeOf, showInAddress } from '../lib/links';
import { keptStep } from './steps';

export interface Place {
  /** From 0. */
  step: number;
  /** The learner's moves in that step. */
  played: string;
  /** They have gone on from the last step to the lesson's end. */
  isFinished: boolean;
}

/** The tab's own place, or else the step at which the lesson was left. */
export function placeIn(lesson: string): Place {
  const step = Number(placeOf('step') ?? keptStep(lesson));
  const played = placeOf('played') ?? '';
  const view =
    /^\d\d? [1-7]*$/.test(`${step} ${played}`) && stepView(lesson, step, played, true, false);
  if (!view) return { step: 0, played: '', isFinished: false };
  const isOver = step + 1 === view.count && view.phase === 'done';
  return { step, played, isFinished: isOver && placeOf('finished') !== null };
}

export function showPlace(lesson: string, { step, played, isFinished }: Place): void {
  showInAddress(lessonLink(lesson), {
    step: `${step}`,
    ...(played && { played }),
    ...(isFinished && { finished: '' }),
  });
}
