// The moves of a line, up to its plan.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Board } from '../board/Board';
import { ask } from '../engine/client';
import { newSeed, replyOf } from '../engine/reply';
import { useAnswer } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { focusTable } from '../lib/presses';
import { TOP_LEVEL } from '../lib/schema';
import { Button, Sidebar } from '../table/Table';
import { Talk } from '../table/Talk';
import { useBoardPress } from '../table/useBoardPress';
import { useSound } from '../table/useSound';
import type { Trained } from './Trainer';
import { labelOf, wordsOf } from './words';

export function Line(props: Trained & { onFinish(): void }): JSX.Element {
  const { training, view, isSaving, act, change, next, onFinish, children } = props;
  const { phase, board, column, learner } = view;
  const moves = training.played;
  const sound = useSound(board, learner);
  const [seed] = useState(newSeed);
  // The summit has no line to follow, so the strongest level replies.
  const reply = useAnswer(
    (options) => replyOf(column ?? ask('computerMove', { moves, level: TOP_LEVEL, seed }, options)),
    phase === 'replying' ? `${training.line} ${moves}` : null,
  );
  useLayoutEffect(() => {
    if (reply.value) act({ play: reply.value });
  }, [reply.value, moves]);

  const takeBack = (): void => change({ played: moves.slice(0, -1) });
  const isOff = phase === 'wrong' || phase === 'other';
  useBoardPress(isOff && training, ({ target }) => {
    const isOnRing = target instanceof Element && target.closest(`[data-column="${column}"]`);
    if (column && isOnRing) act({ play: column });
    else takeBack();
  });

  function forget(): void {
    act('forget');
    focusTable();
  }

  const button = (action: string, onPress: () => void): JSX.Element => (
    <Button key={action} action={action} primary={action !== 'show'} onPress={onPress}>
      {t(`openings-${action}`, { goal: view.goal })}
    </Button>
  );
  const trouble = reply.failed ? 'openings-failed' : reply.stalled && 'board-book-stalled';
  return (
    <>
      <Board
        view={board}
        heading={<h2>{t(`openings-train-${learner}`)}</h2>}
        controls={sound}
        hooks={{ 'data-position': moves }}
        locked={phase !== 'teach' && phase !== 'ask'}
        replyDue={phase === 'replying'}
        onPlay={(play) => act({ play })}
      />
      <Sidebar>
        <Talk
          phase={phase}
          learner={learner}
          label={labelOf(training, view)}
          words={trouble ? t(trouble) : wordsOf(training, view, isSaving)}
        >
          {phase === 'ask' && button('show', forget)}
          {isOff && button('again', takeBack)}
          {phase === 'plan' && button('finish', onFinish)}
          {phase === 'done' && button('next', next)}
          {reply.failed && button('retry', reply.retry)}
        </Talk>
        {children}
      </Sidebar>
    </>
  );
}
