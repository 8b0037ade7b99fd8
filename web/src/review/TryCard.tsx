import type { JSX } from 'preact';
import { AnalysisLink } from '../board/Links';
import { colour } from '../board/words';
import type { PositionReport } from '../engine/client';
import type { Answer } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { DrillLink } from './DrillLink';
import type { MoveReport } from './moves';
import { Reason } from './Reason';
import { Waiting } from './Waiting';

interface Props {
  /** The mistake to improve on. */
  move: MoveReport;
  before: string;
  column: number | null;
  /** The column is the answer that the learner asked for. */
  given: boolean;
  choices: Answer<PositionReport>;
  onTry(column: number | null, given?: boolean): void;
  onLeave(): void;
}

/** The learner looks for a move that keeps the result. */
export function TryCard(props: Props): JSX.Element {
  const { move, before, column, given, choices, onTry, onLeave } = props;
  const columns = choices.value?.columns ?? [];
  const tried = columns.find((choice) => choice.column === column);
  const kept = tried?.outcome === move.before;
  const answer = columns.find((choice) => choice.best)?.column ?? move.better[0] ?? null;
  const verdict = given ? 'given' : kept ? 'kept' : `missed-${tried?.outcome}`;
  return (
    <section class="card review-card" data-try={tried ? (kept ? 'kept' : 'missed') : 'open'}>
      <div aria-live="polite">
        {column === null && <p>{t(`review-ask-${move.before}`, { who: colour(move.player) })}</p>}
        {column !== null && !tried && <Waiting answer={choices} text={t('review-checking')} />}
        {tried && (
          <>
            <p class="review-verdict">
              {t(`review-tried-${verdict}`, { column: tried.column, goal: move.before })}
            </p>
            <Reason parts={tried.findings.slice(0, 1)} />
          </>
        )}
      </div>
      {kept && (
        <DrillLink
          player={move.player}
          lesson={move.findings.findLast(({ lesson }) => lesson)?.lesson}
          primary
        />
      )}
      <div class="review-actions">
        <button
          type="button"
          class={tried && !kept ? 'button primary' : 'button'}
          data-action={column === null ? 'answer' : 'again'}
          onClick={(event) => {
            if (column !== null) onTry(null);
            // A double click on the button that was here must not give the answer away.
            else if (event.detail < 2) onTry(answer, true);
          }}
        >
          {t(column === null ? 'review-answer' : 'review-again')}
        </button>
        <button
          type="button"
          class="button"
          data-action="leave"
          onClick={() => {
            // This button is about to go, and the keys should step on from here.
            document.querySelector<HTMLElement>('[data-graph]')?.focus({ preventScroll: true });
            onLeave();
          }}
        >
          {t('review-leave')}
        </button>
        <AnalysisLink moves={before + (column ?? '')} />
      </div>
    </section>
  );
}
