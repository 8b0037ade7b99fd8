// What the puzzles' page and a tournament's waiting player share in solving a puzzle.

import { view } from '#wasm/game';
import type { Drill, Phase } from '#wasm/puzzles';
import { colour } from '../board/words';
import { t } from '../lib/messages';

/** Long enough to see one's own stone, and for the last of some quick presses to pass. */
export const REPLY_MS = 600;

/** A hint shows where to look, and a second one the move. */
export const MOST_HINTS = 2;

export const UNTRIED = { played: '', replied: false, gave_up: false, hints: 0 };

export const isOver = (phase: Phase): boolean => phase === 'solved' || phase === 'shown';

export function taskText({ question, theme, objective }: Drill): string {
  const who = colour(view(question.moves).turn ?? 1);
  return t('puzzles-turn', { who, task: t(`puzzles-task-${theme ?? objective}`) });
}
