import type { JSX } from 'preact';
import { LessonLink } from '../board/Links';
import { t } from '../lib/messages';
import type { Advice } from './advice';
import type { Analysis } from './useAnalysis';

interface Props {
  answer: Analysis;
  advice: Advice | undefined;
  /** Which of the advice's findings is drawn on the board. */
  shown: number;
  hidden: boolean;
  onShowFinding(index: number): void;
  onOverview(): void;
  onReveal(): void;
}

function Sentence({ advice, shown, ...on }: Props & { advice: Advice }): JSX.Element {
  const { heading, findings, column } = advice;
  const finding = findings[shown];
  return (
    <>
      <p class="reason-heading" data-verdict="">
        {heading}
      </p>
      {finding && (
        <p data-reason={finding.kind} data-grade={finding.grade}>
          {finding.text}
        </p>
      )}
      <div class="reason-links" aria-live="off">
        {finding?.lesson && <LessonLink lesson={finding.lesson} />}
        {findings.length > 1 && (
          <button
            type="button"
            class="button quiet"
            data-action="more"
            onClick={() => on.onShowFinding((shown + 1) % findings.length)}
          >
            {t('analysis-more')} {shown + 1}/{findings.length}
          </button>
        )}
        {column !== null && (
          <button type="button" class="button quiet" data-action="overview" onClick={on.onOverview}>
            {t('analysis-overview')}
          </button>
        )}
      </div>
      {column === null && on.answer.columns?.length ? (
        <p class="reason-hint">{t('analysis-pick-hint')}</p>
      ) : null}
    </>
  );
}

function content(props: Props): JSX.Element | null {
  const { answer, advice, hidden } = props;
  if (advice) return <Sentence {...props} advice={advice} />;
  if (hidden || answer.failed) {
    return (
      <>
        <p data-engine={hidden ? undefined : 'failed'}>
          {t(hidden ? 'analysis-hidden' : 'analysis-engine-failed')}
        </p>
        <button
          type="button"
          class="button primary"
          data-action={hidden ? 'reveal' : 'retry'}
          onClick={hidden ? props.onReveal : answer.retry}
        >
          {t(hidden ? 'analysis-show' : 'analysis-retry')}
        </button>
      </>
    );
  }
  if (!answer.slow) return null;
  return (
    <p class="reason-working" data-engine="working">
      {t(answer.columns ? 'analysis-working-reasons' : 'analysis-working')}
    </p>
  );
}

/** The one sentence that goes with the marks on the board, or why there is none yet. */
export function AdviceCard(props: Props): JSX.Element {
  return (
    <section class="reason card" aria-label={t('analysis-reason')} aria-live="polite">
      {content(props)}
    </section>
  );
}
