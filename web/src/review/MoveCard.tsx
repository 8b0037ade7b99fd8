import type { JSX } from 'preact';
import { AnalysisLink } from '../board/Links';
import type { FindingReport, GameReport } from '../engine/client';
import { t } from '../lib/messages';
import { isMistake, type MoveReport, standing } from './moves';
import { Reason } from './Reason';

interface Props {
  report: GameReport;
  move: MoveReport;
  mover: string;
  reasons: FindingReport[][];
  /** Which of the reasons is on the board. */
  shown: number;
  onShow(reason: number): void;
  onTry(): void;
  onGo(ply: number): void;
}

/** What the move did, and why. */
export function MoveCard({
  report,
  move,
  mover,
  reasons,
  shown,
  onShow,
  onTry,
  onGo,
}: Props): JSX.Element {
  const { decided_at: decided } = report;
  const reason = reasons[shown];
  return (
    <section class="card review-card">
      <div aria-live="polite">
        <p class="review-verdict">
          <bdi data-mover="">{mover}</bdi>: {move.verdict}
        </p>
        {reason ? <Reason parts={reason} /> : <p>{standing(move.score)}</p>}
      </div>
      <div class="review-actions">
        {isMistake(move) ? (
          <button type="button" class="button primary" data-action="try" onClick={onTry}>
            {t('review-try')}
          </button>
        ) : (
          decided !== null && (
            <button
              type="button"
              class="button"
              data-action="decisive"
              onClick={() => onGo(decided)}
            >
              {t('review-to-decisive')}
            </button>
          )
        )}
        <AnalysisLink moves={report.game.slice(0, move.ply - 1)} />
      </div>
      {reasons.length > 1 && (
        <button
          type="button"
          class="button quiet"
          data-action="next-reason"
          onClick={() => onShow((shown + 1) % reasons.length)}
        >
          {t('review-next-reason', { shown: shown + 1, count: reasons.length })}
        </button>
      )}
    </section>
  );
}
