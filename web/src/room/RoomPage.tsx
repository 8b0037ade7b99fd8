import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Board } from '../board/Board';
import { who } from '../board/words';
import { pageLink } from '../lib/links';
import { t, useTitle } from '../lib/messages';
import { useStorage } from '../lib/stored';
import { useUnkept } from '../library/store';
import { errorText } from '../online/requests';
import { useWakeLock } from '../online/useWakeLock';
import { MoveList } from '../table/MoveList';
import { Notice, Sidebar } from '../table/Table';
import { useSound } from '../table/useSound';
import { Actions, Carry } from './Actions';
import type { RoomState } from './api';
import { Clocks } from './Clocks';
import { Invitation, JoinForm } from './Lobby';
import { Arrivals, Note } from './Notes';
import { areClocksStopped } from './news';
import { Players } from './Players';
import type { Session } from './session';
import { boardOf, namesOf, opponentOf, ownSitter, statusOf } from './table';
import { usePendingEnd } from './usePendingEnd';

export function RoomPage({ session }: { session: Session }): JSX.Element {
  useStorage(session);
  const { state, trouble, seating } = session;
  if (session.isMissing) return <Missing />;
  if (state && !seating.offered) return <Table session={session} state={state} />;
  return (
    <div class="card table-alone" role="status" data-room="entering">
      <h2>{t('room-status-connecting')}</h2>
      {trouble && <p>{errorText(trouble)}</p>}
    </div>
  );
}

function Missing(): JSX.Element {
  return (
    <div class="card table-alone" role="alert" data-room="missing">
      <h2>{t('room-missing-title')}</h2>
      <p>{t('room-missing-text')}</p>
      <a class="button primary" href={pageLink('friend')}>
        {t('room-own-game')}
      </a>
    </div>
  );
}

function Table({ session, state }: { session: Session; state: RoomState }): JSX.Element {
  const [watching, setWatching] = useState(false);
  const { seat } = session.seating;
  const unkept = useUnkept();
  const unsent = session.outbox?.requests;
  const own = ownSitter(state, seat?.side)?.player;
  const game = useMemo(() => boardOf(state, unsent ?? []), [state, unsent]);
  const names = useMemo(() => namesOf(state), [state]);
  const sound = useSound(game, own);
  const inviting = seat && !state.guest;
  const invited = !seat && (session.joining || (!state.guest && !watching));
  const toMove = game.turn === own && !state.paused && !unsent?.length;
  const pending = usePendingEnd(game);
  useWakeLock(Boolean(seat) && !state.ended_by);

  const turnTitle = toMove && state.guest ? 'room-title-turn' : null;
  useTitle(opponentOf(state, seat?.side)?.rematch ? 'room-title-rematch' : turnTitle);

  const welcome = state.host.name
    ? t('room-status-invited', { who: who(state.host.player, names) })
    : t('room-status-invited-unnamed');
  return (
    <>
      <Board
        view={game}
        names={names}
        status={invited ? welcome : (pending.status ?? statusOf(state, game, own))}
        locked={!toMove}
        replyDue={pending.isFresh}
        hooks={pending.hooks}
        controls={sound}
        onPlay={(column) => session.play(column)}
      />
      <Sidebar>
        {state.clock && !inviting && !invited && (
          <Clocks
            key={state.game}
            clock={state.clock}
            own={own}
            isStopped={areClocksStopped(session)}
          />
        )}
        <Note session={session} state={state} />
        {inviting && <Invitation room={session.room} />}
        {invited && <JoinForm session={session} state={state} onWatch={() => setWatching(true)} />}
        {!inviting && !invited && (
          <>
            <MoveList history={game.history} names={names} watching={!seat} />
            <Actions session={session} state={state} onJoin={() => setWatching(false)} />
          </>
        )}
        <Players
          state={state}
          own={own}
          featured={game.end?.winner ?? game.turn}
          connected={!session.trouble}
        >
          {seat && <Carry session={session} token={seat.token} />}
          {!seat && !invited && <span data-watching="">{t('room-watching')}</span>}
        </Players>
        <Notice
          catalogue="friend"
          problem={seat ? session.seats.problem : null}
          unkept={unkept}
          reviewable={state.ended_by !== null && state.moves !== ''}
        />
      </Sidebar>
      <Arrivals session={session} state={state} />
    </>
  );
}
