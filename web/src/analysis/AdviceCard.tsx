import type { JSX } from 'preact';
import type { ColumnScore, Explained, PositionView, Sequel } from '#wasm/game';
import { FinishLink, LessonLink } from '../board/Links';
import type { Answer } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { Outlook } from '../reason/Outlook';
import { SequelButton } from '../reason/useSequel';
import { Button } from '../table/Table';

interface Props {
  position: { moves: string; setup: number };
  scores: Answer<ColumnScore[]>;
  report: Answer<PositionView>;
  /** The search for a reason, if the report has none. */
  deep: Answer<PositionView>;
  /** What the coach says of `column`, or without one of the whole position. */
  advice: Explained | undefined;
  column: number | null;
  /** Where its stone would land. The heading names that, since the coach speaks of cells. */
  cell: string | null | undefined;
  /** Which of the advice's findings is drawn on the board. */
  shown: number;
  hidden: boolean;
  onShowFinding(index: number): void;
  onFollow(sequel: Sequel): void;
  onOverview(): void;
  onReveal(): void;
}

function Deepening({ deep }: Pick<Props, 'deep'>): JSX.Element | null {
  if (deep.failed || deep.stalled) {
    return <p class="hint">{t(deep.failed ? 'analysis-engine-failed' : 'board-book-stalled')}</p>;
  }
  return deep.slow ? (
    <p class="hint reason-working" aria-live="off">
      {t('analysis-working-reasons')}
    </p>
  ) : null;
}

function Sentence({
  advice,
  column,
  cell,
  shown,
  ...on
}: Props & { advice: Explained }): JSX.Element {
  const { verdict, findings } = advice;
  const heading = cell ? t('analysis-column-verdict', { cell, verdict }) : verdict;
  const finding = findings[shown];
  const sequel = finding?.sequel ?? findings.find(({ kind }) => kind === 'further-on')?.sequel;
  const best = on.scores.value?.find((score) => score.best);
  const [canFinish, isDrawn] = [column === null && best !== undefined, best?.outcome === 'draw'];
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
      {(sequel || canFinish) && (
        <div class="actions" aria-live="off">
          {canFinish && <FinishLink {...on.position} kind={isDrawn ? 'draw' : 'win'} primary />}
          <SequelButton sequel={sequel} onStart={on.onFollow} />
        </div>
      )}
      <div class="reason-links" aria-live="off">
        {finding?.lesson && <LessonLink lesson={finding.lesson} />}
        {findings.length > 1 && (
          <Button
            action="more"
            quiet
            onPress={() => on.onShowFinding((shown + 1) % findings.length)}
          >
            {t('analysis-more')} {shown + 1}/{findings.length}
          </Button>
        )}
        {column !== null && (
          <Button action="overview" quiet onPress={on.onOverview}>
            {t('analysis-overview')}
          </Button>
        )}
      </div>
      {advice.is_shallow && <Deepening deep={on.deep} />}
      {column === null && on.report.value && on.scores.value?.length ? (
        <>
          <Outlook chances={on.report.value.chances} />
          <p class="hint">{t('analysis-pick-hint')}</p>
        </>
      ) : null}
    </>
  );
}

function content(props: Props): JSX.Element | null {
  const { scores, report, advice, hidden } = props;
  const answer = scores.value ? report : scores;
  if (advice) return <Sentence {...props} advice={advice} />;
  if (hidden || answer.failed) {
    return (
      <>
        <p data-engine={hidden ? undefined : 'failed'}>
          {t(hidden ? 'analysis-hidden' : 'analysis-engine-failed')}
        </p>
        <Button
          action={hidden ? 'reveal' : 'retry'}
          primary
          onPress={hidden ? props.onReveal : answer.retry}
        >
          {t(hidden ? 'analysis-show' : 'analysis-retry')}
        </Button>
      </>
    );
  }
  if (answer.stalled) return <p data-engine="stalled">{t('board-book-stalled')}</p>;
  if (!answer.slow) return null;
  return (
    <p class="reason-working" data-engine="working">
      {t(scores.value ? 'analysis-working-reasons' : 'analysis-working')}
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
