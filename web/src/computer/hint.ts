// Chooses which of the coach's findings a hint tells, and splits it into steps.

import type { GameView } from '#wasm/game';
import type { Mark } from '../board/types';
import type { FindingReport, PositionReport } from '../engine/client';
import { t } from '../lib/messages';

type ColumnReport = PositionReport['columns'][number];

export const HINT_STEPS = ['idea', 'cells', 'move'] as const;

export interface HintStep {
  step: (typeof HINT_STEPS)[number];
  text: string;
  marks: Mark[];
}

/** `kind` names the messages `computer-idea-KIND` and `computer-cells-KIND`. */
interface Point {
  kind: string;
  cells: string[];
  marks: Mark[];
}

/** Facts about the position that come before any plan. */
const URGENT = ['win-now', 'must-block', 'double-threat'];
/** Proofs that the move wins. */
const WINNING = [
  'makes-double-threat',
  'makes-stacked-threats',
  'forcing-chain',
  'no-safe-move',
  'safe-moves',
  'follow-up-win',
  'short-win',
];

const find = (findings: FindingReport[], ...kinds: string[]): FindingReport | undefined =>
  findings.find(({ kind }) => kinds.includes(kind));

const pointAt = (kind: string, cells: string[]): Point => ({
  kind,
  cells,
  marks: cells.map((cell) => ({ cell, kind: 'focus' })),
});

/** A best column: one that blocks or has a proof if there is one, and else the most central. */
function bestColumn({ columns }: PositionReport, view: GameView): ColumnReport | undefined {
  const middle = (view.columns.length + 1) / 2;
  const best = columns
    .filter((column) => column.best)
    .sort((a, b) => Math.abs(a.column - middle) - Math.abs(b.column - middle));
  const threats = (column: ColumnReport): number =>
    find(column.findings, 'leaves-threat')?.cells.length ?? 0;
  const fewest = Math.min(...best.map(threats));
  const sound = best.filter((column) => threats(column) === fewest);
  return sound.find(({ findings }) => find(findings, ...WINNING)?.player === view.turn) ?? sound[0];
}

function pointOf(report: PositionReport, best: ColumnReport, view: GameView): Point {
  const urgent = find(report.findings, ...URGENT);
  if (urgent) return urgent;
  const proof = best.outcome === 'win' && find(best.findings, ...WINNING);
  if (proof) return pointAt(proof.kind, proof.cells);
  const danger = find(report.findings, 'open-three') ?? find(report.findings, 'safe-columns');
  if (danger) {
    // The stone to come would be the computer's, and looks too like the move of the last step.
    return {
      ...danger,
      marks: danger.marks.filter(({ kind, label }) => kind !== 'ghost' && !label),
    };
  }
  const plan = find(best.findings, 'makes-waiting-threat') ?? find(best.findings, 'centre');
  if (plan) return pointAt(plan.kind, plan.cells);
  const good = report.columns.filter((column) =>
    best.outcome === 'loss' ? column.best : column.outcome === best.outcome,
  );
  return pointAt(
    best.outcome,
    good.flatMap(({ column }) => view.columns[column - 1]?.landing ?? []),
  );
}

/** The idea, the cells and the move for the player whose turn it is in `view`. */
export function hintSteps(report: PositionReport, view: GameView): HintStep[] {
  const best = bestColumn(report, view);
  const cell = best && view.columns[best.column - 1]?.landing;
  if (!best || !cell) return [];
  const { kind, cells, marks } = pointOf(report, best, view);
  const stone: Mark = { cell, kind: 'ghost', player: view.turn };
  const move = t(`computer-move-${kind === 'win-now' ? kind : best.outcome}`, {
    column: best.column,
  });
  return [
    { step: 'idea', text: t(`computer-idea-${kind}`), marks: [] },
    { step: 'cells', text: t(`computer-cells-${kind}`, { cells: cells.join(', ') }), marks },
    { step: 'move', text: move, marks: [...marks.filter((mark) => mark.cell !== cell), stone] },
  ];
}
