// Playing an attempt: the engine judges each stone, and the defence answers it.

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { FinishTask, FinishView, Help } from '#wasm/engine';
import { type GameView, view as gameView, isGame } from '#wasm/game';
import { ask, type CallOptions } from '../engine/client';
import { type Answer, useAnswer, useEngine } from '../engine/useAnswer';
import { placeOf, showInAddress } from '../lib/links';
import { focusTable } from '../lib/presses';
import { type Attempt, attemptInPlace, keepEnd, keepSlip, newAttempt, withMove } from './attempt';

/** Long enough to see one's own stone before the reply to it. */
const REPLY_MS = 450;

export interface Playing {
  attempt: Attempt;
  /** The latest view that the engine has given, and whether it is of the present board. */
  view: FinishView | null;
  isCurrent: boolean;
  board: GameView;
  /** What is being waited for: the judgement, or else the defence. */
  awaited: Answer<unknown>;
  play(column: number): void;
  takeBack(): void;
  setHelp(help: Help): void;
  restart(help: Help): void;
}

async function defence(moves: string, seed: number, options: CallOptions): Promise<number> {
  const beat = new Promise((resolve) => setTimeout(resolve, REPLY_MS));
  const [column] = await Promise.all([ask('defence', { moves, seed }, options), beat]);
  return column;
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

export function useAttempt(task: FinishTask, link: string): Playing {
  const { moves } = task;
  const [attempt, setAttempt] = useState(() => {
    const kept = attemptInPlace();
    return kept && isGame(moves + kept.played) ? kept : newAttempt(task.help, true);
  });
  const { played, help, seed } = attempt;
  const judged = useEngine('finish', { moves, played, help });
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
    (options) => defence(shown, seed, options),
    phase === 'replying' ? `${seed} ${shown}` : null,
  );

  useLayoutEffect(() => {
    // Until the learner has done something, the position is all that there is to keep.
    const isBegun = attempt.helped !== null || help !== task.help || placeOf('attempt') !== null;
    if (isBegun) showInAddress(link, { attempt: JSON.stringify(attempt) });
    else if (!new URLSearchParams(location.search).has('pos')) showInAddress(link, {});
  }, [attempt]);
  useLayoutEffect(() => {
    if (reply.value !== null) setAttempt((now) => ({ ...now, played: stones + reply.value }));
  }, [reply.value]);
  useLayoutEffect(() => {
    if (judged.value?.phase === 'done') keepEnd(task, attempt);
    if (judged.value?.phase !== 'slipped' || attempt.hasSlipped) return;
    keepSlip(task, attempt, judged.value);
    setAttempt((now) => ({ ...now, hasSlipped: true }));
  }, [phase]);

  /** Two presses can come before the next drawing, and only the first counts. */
  const change = (next: Attempt): void => setAttempt((now) => (now === attempt ? next : now));
  function goTo(next: Attempt): void {
    change(next);
    focusTable();
    document.querySelector('.board-frame')?.scrollIntoView({ block: 'nearest' });
  }

  return {
    attempt,
    view,
    isCurrent: judged.value !== null,
    board,
    awaited: judged.value ? reply : judged,
    play: (column) => change(withMove(attempt, stones + column)),
    takeBack: () => goTo({ ...attempt, played: stones.slice(0, -1) }),
    setHelp: (other) => change({ ...attempt, help: other }),
    restart: (other) => goTo(newAttempt(other, attempt.isFirst && attempt.helped === null)),
  };
}
