// How a reviewed move is named and judged.

import type { Player } from '../board/types';
import { colour, seatText } from '../board/words';
import type { FindingReport, GameReport } from '../engine/client';
import { t } from '../lib/messages';
import { type KeptGame, seatName } from '../library/games';

export type MoveReport = GameReport['moves'][number];

export const isMistake = (move: MoveReport): boolean => move.before !== move.after;

export function moveName({ ply, player, cell }: MoveReport): string {
  return t('review-move', { ply, who: colour(player), cell });
}

type Judgement = 'losing' | 'deciding' | 'mistake';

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

/** The colour, which is what the coach calls a player, and who that was if the game is kept. */
export function playerName(player: Player, kept: KeptGame | undefined): string {
  if (!kept) return colour(player);
  const name = seatName(kept, player);
  return name === seatText(player) ? name : t('review-player', { colour: colour(player), name });
}
