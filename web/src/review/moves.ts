// How a reviewed move is named and drawn.

import type { Mark, Player } from '../board/types';
import type { FindingReport, GameReport } from '../engine/client';
import { t } from '../lib/messages';

export type MoveReport = GameReport['moves'][number];

export const isMistake = (move: MoveReport): boolean => move.before !== move.after;

export const colour = (player: Player): string => t(`review-colour-${player}`);

export function moveName({ ply, player, cell }: MoveReport): string {
  return t('review-move', { ply, who: colour(player), cell });
}

export type Judgement = 'losing' | 'deciding' | 'mistake';

export function judgement(move: MoveReport, report: GameReport): Judgement | null {
  if (move.ply !== report.decided_at) return isMistake(move) ? 'mistake' : null;
  const lost = move.after === 'loss' && report.status.startsWith('won');
  return lost ? 'losing' : 'deciding';
}

/** Who wins with best play, given the score for Player 1. */
export function standing(score: number): string {
  return score === 0 ? t('review-level') : t('review-ahead', { who: colour(score > 0 ? 1 : 2) });
}

/** The first finding with the overlooked line that belongs to it, then each other on its own. */
export function reasonsOf(findings: readonly FindingReport[]): FindingReport[][] {
  const opening = findings[1]?.kind === 'overlooked-line' ? 2 : 1;
  const rest = findings.slice(opening).map((finding) => [finding]);
  return findings.length > 0 ? [findings.slice(0, opening), ...rest] : [];
}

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
