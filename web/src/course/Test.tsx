// The test at the end of a stage: one game to win, with no hint.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { StageTest } from '#wasm/course';
import { view } from '#wasm/game';
import { Board } from '../board/Board';
import { ReviewLink } from '../board/Links';
import { colour } from '../board/words';
import { Face } from '../computer/Face';
import { isInPlay, MATCH, newMatch, play, restart } from '../computer/match';
import { useReply } from '../computer/useReply';
import { levelTitle } from '../computer/words';
import { t } from '../lib/messages';
import { useStored } from '../lib/stored';
import { viewOf } from '../library/games';
import { reviewLink } from '../review/link';
import { Button, Sidebar } from '../table/Table';
import { Talk } from '../table/Talk';
import { useSound } from '../table/useSound';
import { NextLink, testTask } from './Contents';
import { ContentsLink, type UnitProps } from './Lesson';
import { unitTitle } from './words';

export function Test(props: UnitProps & { test: StageTest; stage: number }): JSX.Element {
  const { unit, test, stage, next, notice, onDone } = props;
  const pairing = { level: test.level, player: view(test.moves).turn ?? 1 };
  const from = { moves: test.moves, setup: 0 };
  // A key of its own, so that a test and the game on the computer's page leave each other alone.
  const [format] = useState(() => ({
    ...MATCH,
    key: `samok.${unit.id}`,
    fresh: newMatch(pairing, from),
  }));
  const store = useStored(format);
  const match = store.value;
  const game = useMemo(() => viewOf(match), [match]);
  const sound = useSound(game, match.player);
  const { thinking, reply } = useReply(store, game);
  const isWon = game.end?.winner === match.player;
  const [endedBefore] = useState(match.id);

  useLayoutEffect(() => {
    if (isWon && !unit.done) onDone();
  }, [isWon]);

  const again = (label: string, primary: boolean): JSX.Element => (
    <Button action="new-game" primary={primary} onPress={() => restart(store, pairing, from)}>
      {t(`course-test-${label}`)}
    </Button>
  );

  function talk(): [phase: string, words: string, buttons: ComponentChildren] {
    const review = <ReviewLink href={reviewLink(match)} primary={false} />;
    if (isWon)
      return [
        'finished',
        t(next ? 'course-test-won-text' : 'course-test-won-last', { number: stage }),
        <NextLink key="next" next={next} />,
      ];
    if (game.end) return ['wrong', t('course-test-again-text'), [review, again('again', true)]];
    if (reply.failed) {
      const retry = (
        <Button action="retry" primary onPress={reply.retry}>
          {t('course-test-reconnect')}
        </Button>
      );
      return ['wrong', t('course-test-failed'), retry];
    }
    const task = t(test.moves ? `course-test-${stage}-text` : 'course-test-beat-text');
    return [
      'open',
      reply.stalled ? t('board-book-stalled') : task,
      isInPlay(match) && again('restart', false),
    ];
  }

  const [phase, words, buttons] = talk();
  const ending = isWon ? 'won' : game.end?.winner ? 'lost' : 'drawn';
  return (
    <>
      <Board
        view={game}
        status={t(`course-test-${game.end ? ending : thinking ? 'thinking' : 'turn'}`)}
        controls={sound}
        hooks={{
          'data-lesson': unit.id,
          ...(isWon && match.id !== endedBefore && { 'data-cheer': '' }),
        }}
        locked={thinking}
        replyDue={thinking}
        onPlay={(column) => play(store, match, column)}
      />
      <Sidebar>
        <Talk
          phase={phase}
          learner={match.player}
          label={
            <>
              {t('course-turn', { who: colour(match.player) })}
              <span class="test-opponent">
                <Face level={test.level} /> {levelTitle(test.level)}
              </span>
            </>
          }
          words={
            <>
              <b class="test-title">
                {unitTitle(unit.id)} · {testTask(test)}
              </b>{' '}
              {words}
            </>
          }
        >
          {buttons}
        </Talk>
        <div class="actions">
          {isWon && again('again', false)}
          <ContentsLink />
        </div>
        {notice}
      </Sidebar>
    </>
  );
}
