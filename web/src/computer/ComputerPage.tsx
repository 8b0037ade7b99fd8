import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { EndedBy, GameView } from '#wasm/game';
import { Board } from '../board/Board';
import { ReviewLink } from '../board/Links';
import type { Names } from '../board/types';
import { ask, type CallOptions } from '../engine/client';
import { useAnswer, useEngine } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { useStored } from '../lib/stored';
import { library, useLibrary, useUnkept } from '../library/store';
import { reviewLink } from '../review/link';
import { MoveList } from '../table/MoveList';
import { ActionRow, Button, Notice, Side } from '../table/Table';
import { Opponent } from './Chooser';
import { HintButton, Note, useHint } from './help';
import {
  boardOf,
  MATCH,
  type Match,
  momentOf,
  newMatch,
  type Pairing,
  play,
  resign,
} from './match';

/** The person's stone stands alone this long, so that the eye sees two moves and not one. */
const BEAT_MS = 150;
/** More games than the suggestion of a level looks back over. */
const RECENT_GAMES = 10;

function namesOf(player: number): Names {
  const [person, computer] = [t('computer-you'), t('computer-name')];
  return player === 1 ? [person, computer, 'roles'] : [computer, person, 'roles'];
}

function stateOf({ player }: Match, { turn, end }: GameView, failed: boolean): string {
  if (!end) return turn === player ? 'turn' : failed ? 'stuck' : 'thinking';
  const states: Record<EndedBy, string> = {
    four: end.winner === player ? 'won' : 'lost',
    'full-board': 'draw',
    resignation: 'resigned',
  };
  return states[end.by];
}

async function replyTo(
  { moves, level, seed }: Match,
  options: CallOptions,
): Promise<number | null> {
  const beat = new Promise((resolve) => setTimeout(resolve, BEAT_MS));
  const [column] = await Promise.all([ask('computerMove', { moves, level, seed }, options), beat]);
  return column;
}

export function ComputerPage(): JSX.Element {
  const store = useStored(MATCH);
  const unkept = useUnkept();
  const match = store.value;
  const { level, player } = match;
  const moment = momentOf(match);
  const game = useMemo(() => boardOf(match), [moment]);
  const names = useMemo(() => namesOf(player), [player]);
  const thinking = game.turn !== null && game.turn !== player;
  const inPlay = game.turn !== null && game.history.some((move) => move.player === player);

  const hint = useHint(game.turn === player ? moment : null, game.moves);
  const recent = useLibrary(() => library.latest(RECENT_GAMES, 'solo'));
  const suggested = useEngine('suggestLevel', recent?.length ? recent : null).value;
  const reply = useAnswer((options) => replyTo(match, options), thinking ? moment : null);
  useLayoutEffect(() => {
    if (reply.value !== null) play(store, match, reply.value);
  }, [reply.value, moment]);

  const start = (pairing: Pairing): void => store.update(() => newMatch(pairing));

  return (
    <>
      <Board
        view={hint.board ?? game}
        names={names}
        status={t(`computer-status-${stateOf(match, game, reply.failed)}`)}
        locked={thinking}
        replyDue={thinking}
        onPlay={(column) => play(store, match, column)}
      />
      <Side>
        <Note
          reply={reply}
          hint={hint}
          resigned={game.end?.by === 'resignation'}
          // Once the person has started a game at another level, the offer would only nag.
          suggested={game.end && suggested !== level ? suggested : null}
          onLevel={(other) => start({ level: other, player })}
        />
        <MoveList history={game.history} names={names} />
        <ActionRow>
          {game.turn ? <HintButton hint={hint} /> : <ReviewLink href={reviewLink(match)} primary />}
          <Button action="resign" disabled={!inPlay} onPress={() => resign(store, match)}>
            {t('computer-resign')}
          </Button>
          <Button action="new-game" onPress={() => start(match)}>
            {t('game-new')}
          </Button>
        </ActionRow>
        <Opponent pairing={match} suggested={suggested} onStart={start} />
        <Notice catalogue="game" problem={store.problem} unkept={unkept} reviewable={!game.turn} />
      </Side>
    </>
  );
}
