import type { JSX } from 'preact';
import type { GradedMove, ReviewView } from '#wasm/game';
import { AnalysisLink } from '../board/Links';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import { Said, standing } from './words';

interface Props {
  report: ReviewView;
  move: GradedMove;
  mover: string;
  /** Which of the move's reasons is on the board. */
  shown: number;
  onShow(reason: number): void;
  onTry(): void;
  onGo(ply: number): void;
}

/** What the move did, and why. */
export function MoveCard({ report, move, mover, shown, ...on }: Props): JSX.Element {
  const { decided_at: decided, game } = report;
  const reason = move.reasons[shown];
  const count = move.reasons.length;
  return (
    <section class="card review-card">
      <div aria-live="polite">
        <p class="review-verdict">
          <bdi data-mover="">{mover}</bdi>: {move.verdict}
        </p>
        {reason ? <Said {...reason} /> : <p>{standing(move)}</p>}
      </div>
      <div class="actions">
        {move.slip && (
          <Button action="try" primary onPress={on.onTry}>
            {t('review-try')}
          </Button>
        )}
        {!move.slip && decided !== null && (
          <Button action="decisive" onPress={() => on.onGo(decided)}>
            {t('review-to-decisive')}
          </Button>
        )}
        <AnalysisLink moves={game.slice(0, move.ply - 1)} lines={game} />
      </div>
      {count > 1 && (
        <Button action="next-reason" quiet onPress={() => on.onShow((shown + 1) % count)}>
          {t('review-next-reason', { shown: shown + 1, count })}
        </Button>
      )}
    </section>
  );
}
