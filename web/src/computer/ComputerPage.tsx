import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { EndedBy, GameView } from '#wasm/game';
import { useCoach } from '../aids/useCoach';
import { Board } from '../board/Board';
import { ReviewLink } from '../board/Links';
import type { Names } from '../board/types';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { useStored } from '../lib/stored';
import { viewOf } from '../library/games';
import { useUnkept } from '../library/store';
import { reviewLink } from '../review/link';
import { MoveList } from '../table/MoveList';
import { ActionRow, Button, Notice, Sidebar } from '../table/Table';
import { useSound } from '../table/useSound';
import { useAddress } from './address';
import { Opponent } from './Chooser';
import { endingOf, stepAfter } from './ending';
import { HintButton, Note, useHint } from './help';
import {
  EMPTY_BOARD,
  isFirstLevel,
  isInPlay,
  MATCH,
  type Match,
  momentOf,
  type Pairing,
  play,
  resign,
  restart,
} from './match';
import { Shelf } from './Shelf';
import { useReply } from './useReply';
import { useStanding } from './useStanding';

function namesOf(player: number): Names {
  const [person, computer] = [t('computer-you'), t('computer-name')];
  return player === 1 ? [person, computer, 'roles'] : [computer, person, 'roles'];
}

function stateOf({ player }: Match, { turn, end }: GameView, failed: boolean): string {
  if (!end) return turn === player ? 'turn' : failed ? 'stuck' : 'thinking';
  const result = end.winner ? (end.winner === player ? 'won' : 'lost') : 'draw';
  const states: Record<EndedBy, string> = {
    four: result,
    'full-board': 'draw',
    resignation: 'resigned',
    time: result,
    decision: result,
  };
  return states[end.by];
}

export function ComputerPage(): JSX.Element {
  const store = useStored(MATCH);
  const unkept = useUnkept();
  const match = store.value;
  const { player, setup = 0 } = match;
  const moment = momentOf(match);
  const game = useMemo(() => viewOf(match), [moment]);
  const names = useMemo(() => namesOf(player), [player]);
  const sound = useSound(game, player);
  const { isReading, remark } = useAddress(store);
  const from = match.moves.slice(0, match.start ?? 0);

  const hint = useHint(game.turn === player ? moment : null, game.moves);
  const coach = useCoach(game, player, isFirstLevel(match.level));
  const standing = useStanding();
  const ending = endingOf(match, standing.suggested);
  // A win that was there when the page opened has had its cheer.
  const [endedBefore] = useState(match.id);
  const cheers = ending?.kind === 'beaten' && match.id !== endedBefore;
  const { thinking, reply } = useReply(store, game);

  const start = (pairing: Pairing, moves = ''): void =>
    restart(store, pairing, moves ? { moves, setup } : EMPTY_BOARD);

  return (
    <>
      <Board
        view={hint.board ?? coach.board ?? game}
        setup={setup}
        names={names}
        status={t(`computer-status-${stateOf(match, game, reply.failed)}`)}
        locked={thinking || isReading}
        replyDue={thinking}
        controls={sound}
        hooks={cheers ? { 'data-cheer': '' } : {}}
        onPlay={(column) => play(store, match, column)}
      />
      <Sidebar>
        <Note
          reply={reply}
          hint={hint}
          links={{
            analysis: pageLink('analysis', game.moves, setup),
            finish: pageLink('finish', game.moves, setup),
          }}
          remark={remark}
          coach={coach}
          ending={ending}
          onAgain={() => start(match)}
          onLevel={(other) => start({ level: other, player })}
        />
        <MoveList history={game.history} setup={setup} names={names} />
        <ActionRow>
          {ending ? (
            <ReviewLink href={reviewLink(match)} primary={stepAfter(ending) === 'review'} />
          ) : (
            <HintButton hint={hint} />
          )}
          <Button action="resign" disabled={!isInPlay(match)} onPress={() => resign(store, match)}>
            {t('computer-resign')}
          </Button>
          <Button action="new-game" onPress={() => start(match)}>
            {t('game-new')}
          </Button>
        </ActionRow>
        <Opponent pairing={match} from={from} standing={standing} onStart={start} />
        {coach.control}
        <Shelf store={store} />
        <Notice
          catalogue="game"
          problem={store.problem}
          unkept={unkept}
          reviewable={!game.turn && !coach.control}
        />
      </Sidebar>
    </>
  );
}
