import type { JSX } from 'preact';
import type { Answer } from '../engine/useAnswer';
import { t } from '../lib/messages';

/** Stands in for an answer that has not come: a sign of work, or the failure and a way on. */
export function Waiting({ answer, text }: { answer: Answer<unknown>; text: string }): JSX.Element {
  return answer.failed ? (
    <div class="review-waiting" role="alert">
      <p>{t('review-failed')}</p>
      <button type="button" class="button primary" data-action="retry" onClick={answer.retry}>
        {t('review-retry')}
      </button>
    </div>
  ) : (
    <div class="review-waiting" role="status" data-working="">
      <p>{text}</p>
      <progress aria-label={text} />
    </div>
  );
}
