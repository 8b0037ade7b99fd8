// What "Finish the win" says on each turn.

import type { ComponentChildren, JSX } from 'preact';
import type { FinishView, GameView } from '#wasm/engine';
import { t } from '../lib/messages';
import { pointerText, stepName } from '../routine/Routine';
import type { Attempt } from './attempt';

const SIGNS = { take: '1', avoid: '×' };

/** Says what each sort of mark on the board asks. */
function Legend({ board }: { board: GameView }): JSX.Element {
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

function open(view: FinishView, { help, helped }: Attempt): ComponentChildren {
  const { pointer, passed, goal, is_new_plan, board } = view;
  const hasMarks = board.scene.columns.some(({ cells }) => cells.some((it) => it.marks.length > 0));
  if (!pointer) {
    return t(`finish-${help === 'none' ? 'unaided' : hasMarks ? 'marks' : 'no-marks'}`, { goal });
  }
  const news = is_new_plan ? t('finish-new-plan') : helped === null && t('finish-start', { goal });
  return (
    <>
      {news && <span class="talk-aside">{news}</span>}
      <b class="finish-step">{stepName(pointer)}</b> {passed && `${pointerText('passed', passed)} `}
      {pointerText('told', pointer)}
    </>
  );
}

function ending({ board }: FinishView, { hasSlipped, helped }: Attempt): ComponentChildren {
  return (
    <>
      <strong class="finish-step">{t(board.end?.winner ? 'finish-won' : 'finish-held')}</strong>{' '}
      {t(`finish-end-${hasSlipped ? 'slipped' : (helped ?? 'none')}`)}
    </>
  );
}

export function wordsOf(view: FinishView, attempt: Attempt): ComponentChildren {
  const { phase, slip, pointer, goal, board } = view;
  if (phase === 'done') return ending(view, attempt);
  if (slip && pointer) {
    return (
      <>
        <strong>{t(`finish-slipped-${slip.outcome}`, { goal })}</strong>{' '}
        <b class="finish-step" data-missed={pointer.step ?? ''}>
          {t('finish-missed', { step: stepName(pointer) })}
        </b>{' '}
        {pointerText('missed', pointer)}
      </>
    );
  }
  return (
    <>
      {phase === 'open' && open(view, attempt)} <Legend board={board} />
    </>
  );
}
