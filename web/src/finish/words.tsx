// What "Finish the win" says on each turn.

import type { ComponentChildren, JSX } from 'preact';
import type { FinishView, GameView } from '#wasm/engine';
import { t } from '../lib/messages';
import { pointerText, stepName } from '../routine/Routine';
import type { Attempt } from './attempt';

const SIGNS = { take: '1', avoid: '×' };

/** Says what each sort of mark on the board asks. */
export function Legend({ board }: { board: GameView }): JSX.Element {
  const cells = board.scene.columns.flatMap((column) => column.cells);
  const marked = (kind: string) =>
    cells.filter(({ marks }) => marks.some((it) => it.kind === kind));
  return (
    <span class="finish-legend" aria-live="off">
      {Object.entries(SIGNS).map(([kind, sign]) => {
        const found = marked(kind);
        const signs = found.flatMap(({ label }) => label ?? []).sort();
        return (
          found.length > 0 && (
            <span key={kind}>
              <i aria-hidden="true">{signs[0] ?? sign}</i>{' '}
              {t(`finish-legend-${kind}`, { count: found.length })}
              <span class="visually-hidden">
                {found.map(({ name, label }) => ` ${label ?? ''} ${name}`)}
              </span>
            </span>
          )
        );
      })}
    </span>
  );
}

const asidesText = ({ asides }: FinishView): string =>
  asides.map((aside) => pointerText('aside', aside)).join(' ');

/** What has changed since the last turn, or what the first turn is about. */
function news(view: FinishView, { helped }: Attempt): string {
  const { overlooked, has_left_plan, is_new_plan, pointer, goal } = view;
  if (overlooked) return pointerText('aside', overlooked);
  if (has_left_plan) return t('finish-left-plan');
  if (is_new_plan) return t('finish-new-plan');
  return pointer && helped === null ? t('finish-start', { goal }) : '';
}

function open(view: FinishView, attempt: Attempt): ComponentChildren {
  const { pointer, goal, board } = view;
  const hasMarks = board.scene.columns.some(({ cells }) => cells.some((it) => it.marks.length > 0));
  const task = attempt.help === 'none' ? 'unaided' : hasMarks ? 'marks' : 'no-marks';
  return (
    <>
      <span class="talk-aside">{news(view, attempt)}</span>{' '}
      {pointer ? (
        <>
          <b class="finish-step">{stepName(pointer)}</b> {pointerText('told', pointer)}{' '}
          {asidesText(view)}
        </>
      ) : (
        t(`finish-${task}`, { goal })
      )}
    </>
  );
}

function ending({ board }: FinishView, closing: string): ComponentChildren {
  return (
    <>
      <strong class="finish-step">{t(board.end?.winner ? 'finish-won' : 'finish-held')}</strong>{' '}
      {closing}
    </>
  );
}

/** `closing` is what the page adds once the game is over. */
export function wordsOf(view: FinishView, attempt: Attempt, closing: string): ComponentChildren {
  const { phase, slip, pointer, board } = view;
  if (phase === 'done') return ending(view, closing);
  if (slip && pointer) {
    return (
      <>
        <strong>{t(`finish-slipped-${slip.outcome}`)}</strong>{' '}
        <b class="finish-step" data-missed={pointer.step ?? ''}>
          {t('finish-missed', { step: stepName(pointer) })}
        </b>{' '}
        {pointerText('missed', pointer)} {asidesText(view)}
      </>
    );
  }
  return (
    <>
      {phase === 'open' && open(view, attempt)} <Legend board={board} />
    </>
  );
}
