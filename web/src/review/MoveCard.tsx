import type { JSX } from 'preact';
import type { GameRecord, GradedMove, Reason, ReviewView, Sequel } from '#wasm/game';
import { AnalysisLink, FinishLink, PlayOnLink } from '../board/Links';
import type { Answer } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { Outlook } from '../reason/Outlook';
import { SequelButton } from '../reason/useSequel';
import { Button } from '../table/Table';
import { isComputer, playOnFrom } from './people';
import { playerName, Said, standing, Waiting } from './words';

interface Props {
  report: ReviewView;
  move: GradedMove;
  kept: GameRecord | undefined;
  setup: number;
  reasons: Reason[];
  /** The search for a reason, if the move is a slip that has none. */
  deep: Answer<Reason[]>;
  /** Which of the reasons is on the board. */
  shown: number;
  onShow(reason: number): void;
  onTry(): void;
  onFollow(sequel: Sequel): void;
}

/** What the move did, and why. */
export function MoveCard({
  report,
  move,
  kept,
  setup,
  reasons,
  deep,
  shown,
  ...on
}: Props): JSX.Element {
  const { game } = report;
  const { ply, played, slip } = move;
  const [reason, count] = [reasons[shown], reasons.length];
  const byComputer = isComputer(kept, played.player);
  const canTry = slip !== null && !byComputer;
  const isOver =
    ply === game.length && (report.end?.by === 'four' || report.end?.by === 'full-board');
  const level = kept?.seats.flatMap((seat) => (seat.kind === 'computer' ? seat.level : []))[0];
  const isSpoiled = canTry && slip.question.goal === 'win';
  const hasWinner = move.ahead !== null && (canTry || reason?.kind === 'plan');
  const playOn = playOnFrom(move, isOver, kept);
  const mover = <bdi data-mover="">{playerName(played.player, kept)}</bdi>;
  return (
    <section class="card review-card">
      <div aria-live="polite">
        <p class="review-verdict">
          {mover}: {move.verdict}
        </p>
        {reason && <Said {...reason} />}
        {reason?.is_instead && <p class="small-print">{t('review-instead', { ...played })}</p>}
        {slip?.is_shallow && !deep.value && <Waiting answer={deep} text={t('review-checking')} />}
      </div>
      <div class="actions">
        {canTry && (
          <Button action="try" primary onPress={on.onTry}>
            {t('review-try')}
          </Button>
        )}
        <SequelButton sequel={reason?.sequel} onStart={on.onFollow} />
      </div>
      {(isSpoiled || hasWinner) && (
        <div class="actions">
          {isSpoiled && <FinishLink moves={game.slice(0, ply - 1)} setup={setup} kind="spoiled" />}
          {hasWinner && <FinishLink moves={game.slice(0, ply)} setup={setup} kind="other-side" />}
        </div>
      )}
      {!isOver && <Outlook chances={move.chances} exact={standing(move)} />}
      {count > 1 && (
        <Button action="next-reason" quiet onPress={() => on.onShow((shown + 1) % count)}>
          {t('review-next-reason', { shown: shown + 1, count })}
        </Button>
      )}
      <div class="actions">
        {playOn !== null && (
          <PlayOnLink moves={game.slice(0, playOn)} setup={setup} level={level} />
        )}
        <AnalysisLink moves={game.slice(0, ply - 1)} setup={setup} lines={game} />
      </div>
    </section>
  );
}
