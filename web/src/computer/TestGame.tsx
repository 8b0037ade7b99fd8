// One game to win, with no hint and no undo.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { view } from '#wasm/game';
import { Board } from '../board/Board';
import { ReviewLink } from '../board/Links';
import { colour } from '../board/words';
import { t } from '../lib/messages';
import { useStored } from '../lib/stored';
import { viewOf } from '../library/games';
import { reviewLink } from '../review/link';
import { Button, Sidebar } from '../table/Table';
import { Talk } from '../table/Talk';
import { useSound } from '../table/useSound';
import { Face } from './Face';
import { isInPlay, MATCH, newMatch, play, restart } from './match';
import { useReply } from './useReply';
import { levelTitle } from './words';

interface Props {
  /** The game is stored under it. */
  name: string;
  test: { level: number; moves: string };
  title: string;
  task: string;
  won: [words: string, buttons: ComponentChildren];
  /** A link to stand under the card. */
  beside?: ComponentChildren;
  onWin(): void;
  /** What stands under all else. */
  children: ComponentChildren;
}

export function TestGame(props: Props): JSX.Element {
  const { name, test, title, task, won, beside, onWin, children } = props;
  const pairing = { level: test.level, player: view(test.moves).turn ?? 1 };
  const from = { moves: test.moves, setup: 0 };
  // A key of its own, so that a test and the game on the computer's page leave each other alone.
  const [format] = useState(() => ({
    ...MATCH,
    key: `samok.${name}`,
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
    if (isWon) onWin();
  }, [isWon]);

  const again = (label: string, primary: boolean): JSX.Element => (
    <Button action="new-game" primary={primary} onPress={() => restart(store, pairing, from)}>
      {t(`test-${label}`)}
    </Button>
  );

  function talk(): [phase: string, words: string, buttons: ComponentChildren] {
    const review = <ReviewLink href={reviewLink(match)} primary={false} />;
    if (isWon) return ['finished', ...won];
    if (game.end) return ['wrong', t('test-again-text'), [review, again('again', true)]];
    if (reply.failed) {
      const retry = (
        <Button action="retry" primary onPress={reply.retry}>
          {t('test-reconnect')}
        </Button>
      );
      return ['wrong', t('test-failed'), retry];
    }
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
        status={t(`test-${game.end ? ending : thinking ? 'thinking' : 'turn'}`)}
        controls={sound}
        hooks={{
          'data-lesson': name,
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
              {t('board-you-are', { who: colour(match.player) })}
              <span class="test-opponent">
                <Face level={test.level} /> {levelTitle(test.level)}
              </span>
            </>
          }
          words={
            <>
              <b class="test-title">{title}</b> {words}
            </>
          }
        >
          {buttons}
        </Talk>
        {(isWon || beside) && (
          <div class="actions">
            {isWon && again('again', false)}
            {beside}
          </div>
        )}
        {children}
      </Sidebar>
    </>
  );
}
