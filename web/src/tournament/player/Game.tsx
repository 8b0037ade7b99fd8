// One game of a tournament, as its player sees it.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameView, Player } from '#wasm/game';
import { Board } from '../../board/Board';
import { who } from '../../board/words';
import { t, useTitle } from '../../lib/messages';
import { followNetwork } from '../../online/follower';
import { Visit } from '../../online/visit';
import { ResignDialog } from '../../room/Actions';
import { Clocks } from '../../room/Clocks';
import { areClocksStopped, troubleOf, usePauseNews } from '../../room/news';
import { presenceOf, SeatLabel } from '../../room/Players';
import { boardOf, endText, sitterOf } from '../../room/table';
import { usePendingEnd } from '../../room/usePendingEnd';
import { Scoreboard } from '../../table/Scoreboard';
import { ActionRow, Button, Sidebar } from '../../table/Table';
import { useSound } from '../../table/useSound';
import type { Me, TournamentGame } from '../api';
import { boardIn, namesIn, playerIn } from '../games';
import type { MembershipStore } from '../memberships';
import { useLasting } from '../useLasting';

/** A press that was meant for the puzzle must not open the game. */
const INTRODUCTION_MS = 1500;
/** Longer than it takes an opponent to get here from their last game, or through a reload. */
const ABSENCE_MS = 12_000;

interface Props {
  game: TournamentGame;
  me: Me;
  token: string;
  store: MembershipStore;
  /** It has taken the place of a board that the player may be pressing. */
  isSudden: boolean;
  onDone(): void;
}

function useVisit(room: string, token: string, store: MembershipStore): Visit {
  const [visit] = useState(() => new Visit(room));
  const [, redraw] = useState({});
  visit.onChange = () => redraw({});
  useLayoutEffect(() => {
    visit.sitDown(token, store);
    visit.wake();
    const stop = followNetwork(visit);
    return () => {
      stop();
      visit.close();
    };
  }, []);
  return visit;
}

/** The board with the result that counts, which the host may have set against a four. */
function ruledBoard(game: TournamentGame): GameView {
  const { ended_by: by, winner } = game;
  const board = boardIn(game);
  return by ? { ...board, end: { by, winner }, status: winner ? `won-${winner}` : 'draw' } : board;
}

export function Game({ game, me, token, store, isSudden, onDone }: Props): JSX.Element {
  const visit = useVisit(game.room, token, store);
  const [isResigning, setIsResigning] = useState(false);
  const wasSudden = useRef(isSudden);
  const isIntroducing = !useLasting(true, INTRODUCTION_MS) && wasSudden.current;

  const { state, outbox } = visit;
  const unsent = outbox?.requests;
  const own = playerIn(game, me.id);
  const other = own === 1 ? 2 : 1;
  const names = useMemo(() => namesIn(game), [game]);
  // Either the tournament or the room may be the first to tell of the end.
  const board = useMemo(
    () => (state && !game.ended_by ? boardOf(state, unsent ?? []) : ruledBoard(game)),
    [state, game, unsent],
  );
  const sound = useSound(board, own);
  const pending = usePendingEnd(board);
  const pause = usePauseNews(state);
  const isOpen = state !== null && !state.paused && !isIntroducing;
  const toMove = isOpen && board.turn === own && !unsent?.length;
  useTitle(toMove ? 'room-title-turn' : null);

  const isOver = board.end !== null;
  const isAlone = useLasting(
    !isOver && state !== null && !sitterOf(state, other)?.present,
    ABSENCE_MS,
  );
  useLayoutEffect(() => {
    // The player may have scrolled down to the standings, or to Resign.
    document.querySelector('.board')?.scrollIntoView({ block: 'nearest' });
  }, [isOver]);

  function status(): string | undefined {
    if (game.absent) return t('room-status-absent');
    // To the room, a game that both have missed is a draw. Only the tournament can tell them apart.
    const isUntold = !game.ended_by && board.end?.by === 'decision' && !board.end.winner;
    if (board.end) return isUntold ? t('room-status-settled') : endText(board.end, names, own);
    if (state?.paused) return t('room-status-paused');
    if (isIntroducing || !state) return t('tournament-opponent', { who: who(other, names) });
    return board.turn === own ? t('room-status-turn') : undefined;
  }

  function label(player: Player): JSX.Element {
    const sitter = state && sitterOf(state, player);
    const presence = sitter && presenceOf(sitter, own, !visit.trouble);
    return <SeatLabel name={names[player - 1]} presence={presence} />;
  }

  const pairing = me.games.filter(({ round }) => round === game.round);
  const winsOf = ({ id }: { id: number }): number =>
    pairing.filter((each) => each.winner === playerIn(each, id)).length;
  const draws = pairing.filter((each) => each.ended_by && !each.winner && !each.absent).length;
  const goesOn = me.room !== null && me.room !== game.room;
  const trouble = isOver ? null : troubleOf(visit);
  const isReturn = goesOn && pairing.some(({ room }) => room === me.room);
  const news = isAlone ? 'alone' : isReturn ? 'return-game' : null;
  const [kind, text] =
    trouble ?? (isOver ? null : pause) ?? (news ? [news, t(`tournament-${news}`)] : []);
  return (
    <>
      <Board
        view={board}
        names={names}
        status={pending.status ?? status()}
        locked={!toMove}
        replyDue={pending.isFresh}
        controls={sound}
        hooks={{ 'data-room': game.room, ...pending.hooks }}
        onPlay={(column) => visit.play(column)}
      />
      <Sidebar>
        {state?.clock && (
          <Clocks clock={state.clock} own={own} isStopped={areClocksStopped(visit)} />
        )}
        <p class={trouble ? 'note trouble' : 'note'} aria-live="polite" data-note={kind}>
          {text}
        </p>
        <Scoreboard
          wins={game.players.map(winsOf)}
          draws={draws}
          featured={board.end?.winner ?? board.turn}
          seat={label}
        >
          <span data-round={game.round}>
            {t('tournament-game-place', {
              round: game.round,
              number: game.number,
              count: pairing.length,
            })}
          </span>
        </Scoreboard>
        <ActionRow>
          {game.ended_by && (
            <Button action="go-on" primary onPress={onDone}>
              {t(goesOn ? 'tournament-next-game' : 'tournament-go-on')}
            </Button>
          )}
          {!board.end && (
            <Button
              action="resign"
              disabled={Boolean(outbox?.has('resign'))}
              onPress={() => setIsResigning(true)}
            >
              {t('room-resign')}
            </Button>
          )}
        </ActionRow>
        {isResigning && !board.end && (
          <ResignDialog
            onResign={() => visit.act('resign')}
            onClose={() => setIsResigning(false)}
          />
        )}
      </Sidebar>
    </>
  );
}
