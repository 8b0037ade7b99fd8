import type { JSX } from 'preact';
import { t } from '../lib/messages';

interface Props {
  problem: string;
  working: boolean;
  onCancel(): void;
}

/** The foot of a form that opens a position: why it did not, and its two buttons. */
export function Confirm({ problem, working, onCancel }: Props): JSX.Element {
  return (
    <>
      <p class="analysis-problem" role="alert" data-problem={problem ? '' : undefined}>
        {problem}
      </p>
      <div class="actions">
        <button type="submit" class="button primary" data-action="open">
          {t(working ? 'analysis-working' : 'analysis-open')}
        </button>
        <button type="button" class="button" data-action="cancel" onClick={onCancel}>
          {t('analysis-cancel')}
        </button>
      </div>
    </>
  );
}
