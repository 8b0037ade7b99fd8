// One step of a lesson: what the learner has played in it, and what the lesson says to that.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type GameView, type StepView, stepView } from '#wasm/course';
import type { Target } from '../aids/useHand';
import { otherPlayer } from '../board/types';
import { colour } from '../board/words';
import { useEngine } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { focusTable } from '../lib/presses';
import { useDelay } from '../lib/useDelay';
import { SequelButton, useSequel } from '../reason/useSequel';
import { pointerText, stepName } from '../routine/Routine';
import { Button } from '../table/Table';
import { useBoardPress } from '../table/useBoardPress';

/** Long enough to see one's own stone, and what it threatens. */
const REPLY_MS = 700;

/** Someone who has not moved for this long is shown the button that helps. */
const STUCK_MS = 12_000;

const FRESH = { played: '', replied: false, helped: false, asksWhy: false, hasMissed: false };

interface Step {
  view: StepView;
  /** The learner's moves so far. */
  played: string;
  board: GameView;
  label: string;
  words: ComponentChildren;
  buttons: ComponentChildren;
  /** What to press next. It is the answer only if that has been told, asked for or missed. */
  target: Target | null;
  /** The coach's reason, while it is being followed up on the board. */
  following: ReturnType<typeof useSequel>[0];
  play(column: number): void;
}

function judge(lesson: string, index: number, { played, replied, helped }: typeof FRESH): StepView {
  const view = stepView(lesson, index, played, replied, helped);
  if (!view) throw new Error(`${lesson} has no such step`);
  return view;
}

/** The step that the page opens on has had the moves `opening` played in it. */
export function useStep(lesson: string, index: number, opening: string): Step {
  const [last, setLast] = useState({ index, ...FRESH, played: opening, replied: true });
  const state = useMemo(() => (last.index === index ? last : { index, ...FRESH }), [last, index]);
  useLayoutEffect(() => setLast(state), [index]);
  const view = useMemo(() => judge(lesson, index, state), [state]);
  const { phase, remark, ask, learner, pointer } = view;
  const why = useEngine('tryMove', state.asksWhy ? view.board.moves : null);
  const [following, follow] = useSequel(`${index} ${view.board.moves}`);
  // Two presses can come before the next drawing, and only the first counts.
  const spent = useRef<object | null>(null);

  function change(changed: Partial<typeof FRESH>): void {
    if (spent.current === state) return;
    spent.current = state;
    setLast({ ...state, ...changed });
  }

  useDelay(phase === 'replying' && state, REPLY_MS, () => change({ replied: true }));

  const [stuckIn, setStuckIn] = useState<object | null>(null);
  useDelay(phase === 'open' && state, STUCK_MS, () => setStuckIn(state));

  const takenBack = {
    played: state.played.slice(0, -1),
    replied: true,
    asksWhy: false,
    hasMissed: true,
  };
  useBoardPress(phase === 'wrong' && !following && state, () => change(takenBack));

  const colours = { who: colour(learner), other: colour(otherPlayer(learner)) };

  function prompt(): string {
    if (state.helped) return t('course-helped');
    if (!state.played && !view.is_drill) return t(`course-${lesson}-${index + 1}`);
    if (!state.played) return `${t('course-to-move', colours)} ${t(`course-ask-${ask}`)}`;
    const column = Number(view.board.moves.slice(-1));
    return `${t('course-replied', { ...colours, column })} ${t(`course-ask-${ask}`)}`;
  }

  function words(): ComponentChildren {
    const good = <strong>{t('course-good')}</strong>;
    if (pointer && remark?.kind !== 'four') {
      const isMissed = phase === 'wrong';
      return (
        <>
          {!isMissed && good}{' '}
          <b>{t(isMissed ? 'course-missed' : 'course-followed', { step: stepName(pointer) })}</b>{' '}
          {isMissed && pointerText('missed', pointer)}
        </>
      );
    }
    if (phase === 'replying') return good;
    if (!remark) return prompt();
    const said = t(`course-said-${remark.kind}`, {
      ...colours,
      ...remark,
      cells: remark.cells.join(', '),
    });
    if (phase === 'done')
      return (
        <>
          {good} {said}
        </>
      );
    if (why.stalled) return t('board-book-stalled');
    if (state.asksWhy)
      return why.value?.reason.text ?? t(why.failed ? 'course-no-reason' : 'course-checking');
    return (
      <>
        {said}{' '}
        {remark.kind !== 'elsewhere' && <span class="talk-aside">{t(`course-${lesson}-tip`)}</span>}
      </>
    );
  }

  function target(): Target | null {
    if (following || phase === 'replying') return null;
    if (phase !== 'open') return { action: phase === 'wrong' ? 'retry' : 'next' };
    const shown = view.board.scene.columns.flatMap(({ cells }) => cells).find((it) => it.better);
    const cell = shown?.name ?? ((ask === 'drop' || state.hasMissed) && view.right[0]);
    if (cell) return { cell };
    return stuckIn === state ? { action: 'help' } : null;
  }

  const button = (action: string, changed: Partial<typeof FRESH>): JSX.Element => (
    <Button
      key={action}
      action={action}
      primary={action === 'retry'}
      quiet={action === 'help'}
      disabled={action === 'help' && (state.helped || phase === 'replying')}
      onPress={() => {
        if (action === 'why' && why.failed) why.retry();
        else change(changed);
        focusTable();
      }}
    >
      {t(`course-${action}`)}
    </Button>
  );
  // Only a wrong result has a reason that cannot be seen on the board.
  const hasWhy = remark?.kind === 'loses' || remark?.kind === 'only-draws';
  return {
    view,
    played: state.played,
    target: target(),
    board: why.value?.reason.board ?? view.board,
    label: t('board-you-are', colours) + (view.is_drill ? ` · ${t('course-drill')}` : ''),
    following,
    words: words(),
    buttons: [
      (phase === 'open' || phase === 'replying') && button('help', { helped: true }),
      hasWhy && (!state.asksWhy || why.failed) && button('why', { asksWhy: true }),
      <SequelButton key="sequel" sequel={why.value?.reason.sequel} onStart={follow} />,
      phase === 'wrong' && button('retry', takenBack),
    ],
    play: (column) =>
      change({ played: state.played + column, replied: false, helped: false, hasMissed: false }),
  };
}
