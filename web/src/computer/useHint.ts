import { useState } from 'preact/hooks';
import type { GameView } from '#wasm/game';
import { explain } from '../engine/client';
import { useAnswer } from '../engine/useAnswer';
import { HINT_STEPS, type HintStep, hintSteps } from './hint';

export interface Hint {
  /** How many steps have been asked for at this moment of the game. */
  asked: number;
  shown: HintStep | null;
  failed: boolean;
  /** Whether `next` would do anything. */
  more: boolean;
  next(): void;
}

/** The hint at one `moment` of a game. Null offers none, and another moment starts afresh. */
export function useHint(moment: string | null, view: GameView): Hint {
  const [last, setLast] = useState({ moment, asked: 0 });
  const asked = last.moment === moment ? last.asked : 0;
  const { value, failed, retry } = useAnswer(explain, asked > 0 ? view.moves : null);
  const shown = (value && hintSteps(value, view)[asked - 1]) ?? null;
  // A step that has not been seen cannot be skipped.
  const more = moment !== null && (asked === 0 || failed || (!!shown && asked < HINT_STEPS.length));

  function next(): void {
    if (failed) retry();
    else if (more) setLast({ moment, asked: asked + 1 });
  }

  return { asked, shown, failed, more, next };
}
