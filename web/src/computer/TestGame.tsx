// One game to win, with no hint and no undo.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { view } from '#wasm/game';
import { Again } from '../aids/Again';
import { useCoach } from '../aids/useCoach';
import { type Target, useHand } from '../aids/useHand';
import { useVoice } from '../aids/useVoice';
import { Board } from '../board/Board';
import { ReviewLink } from '../board/Links';
import { colour } from '../board/words';
import { t } from '../lib/messages';
import { returnToBoard } from '../lib/presses';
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

/** The hand invites the first stone to the centre. */
const FIRST_CELL = 'd1';

interface Props {
  /** The game is stored under it. */
  name: string;
  test: { level: number; moves: string };
  title: string;
  task: string;
  won: [words: string, buttons: ComponentChildren];
  /** It is a beginner's first: a hand shows the way, and the coach may help. */
  isFirst?: boolean;
  /** A link to stand under the card. */
  beside?: ComponentChildren;
  onWin(): void;
  /** What stands under all else. */
  children: ComponentChildren;
}

export function TestGame(props: Props): JSX.Element {
  const { name, test, title, task, won, isFirst = false, beside, onWin, children } = props;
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
  const coach = useCoach(game, match.player, isFirst);
  // The task comes back after each of the coach's sentences, and is read only at the start.
  const voice = useVoice(isInPlay(match) && !coach.words && !reply.failed && !reply.stalled);

  function target(): Target | null {
    if (game.end) return { action: isWon ? 'next-lesson' : 'again' };
    if (reply.failed) return { action: 'retry' };
    const cell = game.moves ? coach.urgent : FIRST_CELL;
    return cell ? { cell } : null;
  }
  useHand(isFirst ? target() : null);

  useLayoutEffect(() => {
    if (isWon) onWin();
  }, [isWon]);

  const startOver = (label: string): JSX.Element => (
    <Button action="new-game" quiet={isFirst} onPress={() => restart(store, pairing, from)}>
      {t(`test-${label}`)}
    </Button>
  );

  function tryAgain(): void {
    coach.stepIn();
    restart(store, pairing, from);
    returnToBoard();
  }

  function talk(): [phase: string, words: string, buttons: ComponentChildren] {
    if (isWon) return ['finished', ...won];
    if (game.end) return ['lost', t('test-again-text'), <Again onPress={tryAgain} />];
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
      reply.stalled ? t('board-book-stalled') : (coach.words ?? task),
      !isFirst && isInPlay(match) && startOver('restart'),
    ];
  }

  const [phase, words, buttons] = talk();
  const ending = isWon ? 'won' : game.end?.winner ? 'lost' : 'drawn';
  return (
    <>
      <Board
        view={coach.board ?? game}
        status={t(`test-${game.end ? ending : thinking ? 'thinking' : 'turn'}`)}
        controls={[voice, sound]}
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
              {!coach.words && <b class="test-title">{title}</b>} {words}
            </>
          }
        >
          {buttons}
        </Talk>
        {(game.end || beside) && (
          <div class="actions">
            {isWon && startOver('again')}
            {game.end && !isWon && <ReviewLink href={reviewLink(match)} primary={false} />}
            {!game.end && coach.control}
            {/* A child would press the card's only button, and lose the game under way. */}
            {isFirst && isInPlay(match) && startOver('restart')}
            {beside}
          </div>
        )}
        {children}
      </Sidebar>
    </>
  );
}
