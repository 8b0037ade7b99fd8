// The way through one puzzle.

import { advice, type GameView, view } from '#wasm/game';
import type { StepView } from '#wasm/puzzles';
import { type Scene, sceneOf } from '../board/scene';
import type { Mark } from '../board/types';
import { type CallOptions, explain, type PositionReport, scores } from '../engine/client';

/** `moves` is the position in which the learner last had the choice of `steps`. */
export type Stage = { moves: string; steps: StepView[] } & (
  | { phase: 'open'; reply: number | null }
  | { phase: 'replying' | 'solved'; step: StepView }
  | { phase: 'wrong'; column: number }
  | { phase: 'shown' }
);

export const isOver = ({ phase }: Stage): boolean => phase === 'solved' || phase === 'shown';

export function played({ moves, steps }: Stage, column: number): Stage {
  const step = steps.find((accepted) => accepted.column === column);
  if (!step) return { moves, steps, phase: 'wrong', column };
  return { moves, steps, phase: step.next.length > 0 ? 'replying' : 'solved', step };
}

export function replied(moves: string, { column, reply, next }: StepView): Stage {
  return { moves: `${moves}${column}${reply}`, steps: next, phase: 'open', reply };
}

function mainLine([step]: StepView[]): string {
  return step ? `${step.column}${step.reply ?? ''}${mainLine(step.next)}` : '';
}

/** The moves from here to the end, replies included. */
export const solution = ({ moves, steps }: Stage): GameView['history'] =>
  view(moves + mainLine(steps)).history.slice(moves.length);

/** The winning cells on the board, which show the point of a puzzle that ends short of four. */
function threatsIn(moves: string): Mark[] {
  return advice(moves).marks.filter(({ kind }) => kind === 'threat' || kind === 'waiting');
}

export function sceneAt(stage: Stage): Scene {
  switch (stage.phase) {
    case 'open':
      return { moves: stage.moves, marks: [] };
    case 'replying':
      return { moves: stage.moves + stage.step.column, marks: [] };
    case 'wrong':
      return { moves: stage.moves + stage.column, marks: [] };
    case 'solved': {
      const moves = stage.moves + mainLine([stage.step]);
      return { moves, marks: threatsIn(moves) };
    }
    case 'shown': {
      const moves = stage.moves + mainLine(stage.steps);
      const numbered = solution(stage).map(
        ({ cell }, index): Mark => ({ cell, kind: 'focus', label: `${index + 1}` }),
      );
      return { moves, marks: [...numbered, ...threatsIn(moves)] };
    }
  }
}

export interface Refutation {
  outcome: PositionReport['columns'][number]['outcome'];
  reason: string;
  scene: Scene;
}

/** Why the last of these moves fails. */
export async function refute(moves: string, options: CallOptions): Promise<Refutation> {
  const before = moves.slice(0, -1);
  const after = view(moves);
  const move = after.history.at(-1);
  const { columns } = await explain(before, options);
  const tried = columns.find(({ column }) => column === move?.column);
  if (!move || !tried) throw new Error(`No report on the last move of ${moves}`);
  const findings = tried.findings.slice(0, 1);
  const scene = sceneOf(before, move, findings);
  // The coach marks the position before the move, in which the cell above it was still waiting.
  const opened = after.columns[move.column - 1]?.landing;
  scene.marks = scene.marks.map((mark) =>
    mark.cell === opened && mark.kind === 'waiting' ? { ...mark, kind: 'threat' } : mark,
  );
  // Where the coach has no line to draw, the opponent's best answer is the refutation.
  if (after.turn && scene.marks.every(({ cell }) => cell === move.cell)) {
    const best = (await scores(moves, options)).find((answer) => answer.best);
    const cell = after.columns.find(({ column }) => column === best?.column)?.landing;
    if (cell) scene.marks.push({ cell, kind: 'ghost', player: after.turn });
  }
  return { outcome: tried.outcome, reason: findings[0]?.text ?? '', scene };
}
