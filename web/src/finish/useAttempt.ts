// Playing an attempt: the engine judges each stone, and the defence answers it.

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { FinishView, GivenPlan, Help } from '#wasm/engine';
import { type GameView, view as gameView, isGame } from '#wasm/game';
import { ask } from '../engine/client';
import { replyOf } from '../engine/reply';
import { type Answer, useAnswer, useEngine } from '../engine/useAnswer';
import { returnToBoard } from '../lib/presses';
import { TOP_LEVEL } from '../lib/schema';
import { type Attempt, attemptInPlace, newAttempt, withMove } from './attempt';

/** A position to finish, and what its page does as an attempt goes on. */
export interface Assignment {
  moves: string;
  /** Without one, the coach finds a plan. */
  plan: GivenPlan | null;
  /** The help to begin with. */
  help: Help;
  /** The strongest level replies as it does in a game, and not with more variety. */
  meetsTopLevel?: boolean;
  /** The page keeps the attempt as its place. */
  onChange(attempt: Attempt): void;
  /** Only an attempt's first slip is told. */
  onSlip?(attempt: Attempt, view: FinishView): void;
  onEnd(attempt: Attempt): void;
}

export interface Playing {
  attempt: Attempt;
  /** The latest view that the engine has given, and whether it is of the present board. */
  view: FinishView | null;
  isCurrent: boolean;
  board: GameView;
  /** What is being waited for: the judgement, or else the defence. */
  awaited: Answer<unknown>;
  play(column: number): void;
  /** Goes back to before the learner's last move. */
  takeBack(): void;
  setHelp(help: Help): void;
  restart(help: Help): void;
}

/** A stone shows at once, so until it is judged the marks are those of the board before. */
function withMarksOf(game: GameView, before: GameView | undefined): GameView {
  for (const [x, { cells }] of game.scene.columns.entries()) {
    for (const [y, cell] of cells.entries()) {
      const { marks = [], label = null } = before?.scene.columns[x]?.cells[y] ?? {};
      const kept = marks.filter(({ kind }) => kind === 'take' || kind === 'avoid');
      if (!cell.stone) Object.assign(cell, { marks: kept, label });
    }
  }
  return game;
}

export function useAttempt(assignment: Assignment): Playing {
  const { moves, plan } = assignment;
  const [attempt, setAttempt] = useState(() => {
    const kept = attemptInPlace();
    return kept && isGame(moves + kept.played) ? kept : newAttempt(assignment.help, true);
  });
  const { played, help, seed } = attempt;
  const judged = useEngine('finish', { moves, played, help, plan });
  const latest = useRef<FinishView | null>(null);
  const view = judged.value ?? latest.current;
  latest.current = view;
  const phase = judged.value?.phase;
  // The engine stops at a slip, so its board and not the attempt says what has been played.
  const shown = judged.value?.board.moves ?? moves + played;
  const stones = shown.slice(moves.length);
  const board = useMemo(
    () => judged.value?.board ?? withMarksOf(gameView(shown), view?.board),
    [judged.value, shown],
  );
  const reply = useAnswer(
    (options) =>
      replyOf(
        assignment.meetsTopLevel
          ? ask('computerMove', { moves: shown, level: TOP_LEVEL, seed }, options)
          : ask('defence', { moves: shown, seed }, options),
      ),
    phase === 'replying' ? `${seed} ${shown}` : null,
  );

  useLayoutEffect(() => assignment.onChange(attempt), [attempt]);
  useLayoutEffect(() => {
    if (reply.value !== null) setAttempt((now) => ({ ...now, played: stones + reply.value }));
  }, [reply.value]);
  useLayoutEffect(() => {
    if (judged.value?.phase === 'done') assignment.onEnd(attempt);
    if (judged.value?.phase !== 'slipped' || attempt.hasSlipped) return;
    assignment.onSlip?.(attempt, judged.value);
    setAttempt((now) => ({ ...now, hasSlipped: true }));
  }, [phase]);

  /** Two presses can come before the next drawing, and only the first counts. */
  const change = (next: Attempt): void => setAttempt((now) => (now === attempt ? next : now));
  function goTo(next: Attempt): void {
    change(next);
    returnToBoard();
  }

  return {
    attempt,
    view,
    isCurrent: judged.value !== null,
    board,
    awaited: judged.value ? reply : judged,
    play: (column) => change(withMove(attempt, stones + column)),
    takeBack: () => goTo({ ...attempt, played: stones.slice(0, phase === 'open' ? -2 : -1) }),
    setHelp: (other) => change({ ...attempt, help: other }),
    restart: (other) => goTo(newAttempt(other, attempt.isFirst && attempt.helped === null)),
  };
}
