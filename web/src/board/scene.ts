import type { FindingReport } from '../engine/client';
import type { Mark } from './types';

export interface Scene {
  moves: string;
  marks: Mark[];
}

/** The board that shows the reason for playing `column`, which lands in `cell`, after `before`. */
export function sceneOf(
  before: string,
  { column, cell }: { column: number; cell: string },
  reason: readonly FindingReport[],
): Scene {
  const marks = reason
    .flatMap((finding): Mark[] => finding.marks)
    .filter((mark, index, all) => all.findIndex((other) => other.cell === mark.cell) === index);
  // What could have happened instead needs the board without the move.
  if (reason[0]?.kind === 'missed-chance') return { moves: before, marks };
  // The stone itself takes the place of whatever was drawn in its cell, and keeps its number.
  const onStone = (mark: Mark): Mark => ({ cell, kind: 'focus', label: mark.label });
  return {
    moves: before + column,
    marks: marks.map((mark) => (mark.cell === cell ? onStone(mark) : mark)),
  };
}
