import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Board } from '../board/Board';
import { who } from '../board/words';
import { MoveList } from '../game/MoveList';
import { Notice } from '../game/Notice';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { useStorage } from '../lib/stored';
import { isResult } from '../library/games';
import { Actions } from './Actions';
import type { RoomState } from './api';
import { Carry } from './Carry';
import { Invitation, JoinForm } from './Lobby';
import { Arrivals, Note } from './Notes';
import { Players } from './Players';
import { errorText } from './requests';
import type { Session } from './session';
import { boardOf, namesOf, opponentOf, ownSitter, statusOf } from './table';

export function RoomPage({ session }: { session: Session }): JSX.Element {
  session.onChange = useStorage(session);
  const { state, trouble, seating } = session;
  if (trouble === 'room-not-found') return <Missing />;
  if (state && !seating.offered) return <Table session={session} state={state} />;
  return (
    <div class="card room-outside" role="status" data-room="entering">
      <h2>{t('room-status-connecting')}</h2>
      {trouble && <p>{errorText(trouble)}</p>}
    </div>
  );
}

function Missing(): JSX.Element {
  return (
    <div class="card room-outside" role="alert" data-room="missing">
      <h2>{t('room-missing-title')}</h2>
      <p>{t('room-missing-text')}</p>
      <a class="button primary" href={pageLink('friend')}>
        {t('room-own-game')}
      </a>
    </div>
  );
}

/** Shows a message in the tab's title for as long as it is given. */
function useTitle(id: string | null): void {
  useLayoutEffect(() => {
    if (!id) return;
    const usual = document.title;
    document.title = t(id);
    return () => {
      document.title = usual;
    };
  }, [id]);
}

/** When the controls change under the focus, it goes to the board instead of being lost. */
function useFocusRescue(phase: string): void {
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused?.isConnected !== false) return;
    document
      .querySelector<HTMLElement>('[data-column][tabindex="0"]')
      ?.focus({ preventScroll: true });
  }, [phase]);
}

function Table({ session, state }: { session: Session; state: RoomState }): JSX.Element {
  const [watching, setWatching] = useState(false);
  const { seat } = session.seating;
  const unsent = session.outbox?.move ?? null;
  const own = ownSitter(state, seat?.side)?.player;
  const game = useMemo(() => boardOf(state, unsent), [state, unsent]);
  const names = useMemo(() => namesOf(state), [state]);
  const inviting = seat && !state.guest;
  const invited = !seat && (session.joining || (!state.guest && !watching));
  const toMove = game.turn === own;

  const turnTitle = toMove && state.guest ? 'room-title-turn' : null;
  useTitle(opponentOf(state, seat?.side)?.rematch ? 'room-title-rematch' : turnTitle);
  useFocusRescue(`${inviting} ${invited} ${state.version}`);

  const welcome = state.host.name
    ? t('room-status-invited', { who: who(state.host.player, names) })
    : t('room-status-invited-unnamed');
  return (
    <>
      <Board
        view={game}
        names={names}
        status={invited ? welcome : statusOf(state, game, own)}
        locked={!toMove || unsent !== null}
        onPlay={(column) => session.play(column)}
      />
      {inviting && <Invitation room={session.room} />}
      {invited && (
        <JoinForm session={session} host={state.host} onWatch={() => setWatching(true)} />
      )}
      {!inviting && !invited && (
        <Actions session={session} state={state} onJoin={() => setWatching(false)} />
      )}
      <Players
        state={state}
        own={own}
        featured={game.winner ?? game.turn}
        connected={!session.trouble}
      >
        {seat && <Carry room={session.room} token={seat.token} />}
        {!seat && !invited && <span data-watching="">{t('room-watching')}</span>}
      </Players>
      <Note session={session} state={state} />
      {!inviting && !invited && (seat || game.moves) && (
        <MoveList history={game.history} names={names} />
      )}
      <Notice
        catalogue="friend"
        problem={seat && !session.unkept ? session.seats.problem : null}
        unkept={session.unkept ? session.library.problem : null}
        reviewable={isResult(state.status) && state.moves !== ''}
      />
      <Arrivals session={session} state={state} />
    </>
  );
}
