// What a learner has done in a puzzle, kept as a text so that a reload can go through it again.

import type { PuzzleSet, Question, Solving } from '#wasm/puzzles';
import { MOST_HINTS, UNTRIED } from './solving';

/** A right move, a wrong one, a hint, or asking for the solution. */
export type Deed = 'r' | 'w' | 'h' | 's';

/** Goes through `steps`, in which a digit is a move and `h` a hint. Wrong moves are taken back. */
export function retrace(
  set: PuzzleSet,
  question: Question,
  steps: string,
): { solving: Solving; deeds: Deed[] } {
  let solving = { question, ...UNTRIED };
  const deeds: Deed[] = [];
  try {
    for (const step of steps) {
      if (step === 'h') {
        solving = { ...solving, hints: Math.min(solving.hints + 1, MOST_HINTS) };
        deeds.push('h');
      } else {
        const moved = { ...solving, played: solving.played + step, replied: true, hints: 0 };
        const isWrong = set.judge(moved).phase === 'wrong';
        if (!isWrong) solving = moved;
        deeds.push(isWrong ? 'w' : 'r');
      }
    }
  } catch {
    // Steps can come in a link, so they count only as far as they are legal.
  }
  return { solving, deeds };
}
