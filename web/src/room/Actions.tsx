import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ReviewLink } from '../board/Links';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { isResult } from '../library/games';
import type { RoomState } from './api';
import { Dialog } from './Dialog';
import type { Session } from './session';
import { opponentOf, ownSitter } from './table';

interface Props {
  session: Session;
  state: RoomState;
}

function Resign({ session }: { session: Session }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" data-action="resign" onClick={() => setAsking(true)}>
        {t('room-resign')}
      </button>
      {asking && (
        <Dialog title={t('room-resign-title')} onClose={() => setAsking(false)}>
          <p>{t('room-resign-text')}</p>
          <div class="room-row">
            <button type="submit" class="button" data-action="cancel">
              {t('room-resign-cancel')}
            </button>
            <button
              type="submit"
              class="button primary"
              data-action="confirm-resign"
              onClick={() => session.act('POST', 'resign')}
            >
              {t('room-resign')}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Rematch({ session, state }: Props): JSX.Element {
  const side = session.seating.seat?.side;
  const asked = ownSitter(state, side)?.rematch;
  const offered = opponentOf(state, side)?.rematch;
  const open = isResult(state.status) && !asked;
  return (
    <>
      <button
        type="button"
        class={offered ? 'button primary' : 'button'}
        data-action="new-game"
        aria-disabled={!open}
        onClick={() => open && session.act('POST', 'rematch')}
      >
        {t(offered ? 'room-rematch-accept' : 'room-rematch')}
      </button>
      {(asked || offered) && (
        <button
          type="button"
          class="button"
          data-action="decline"
          // It appears under the pointer, where a double click would withdraw at once.
          onClick={(event) => event.detail < 2 && session.act('DELETE', 'rematch')}
        >
          {t(offered ? 'room-rematch-decline' : 'room-rematch-withdraw')}
        </button>
      )}
    </>
  );
}

/** The buttons under the board. Nothing here leads to advice until the server says the game is over. */
export function Actions({ session, state, onJoin }: Props & { onJoin(): void }): JSX.Element {
  const { seat } = session.seating;
  const over = isResult(state.status);
  const offered = opponentOf(state, seat?.side)?.rematch;
  return (
    <div class="game-actions">
      {over && state.moves && <ReviewLink moves={state.moves} primary={!offered} />}
      {seat && !over && <Resign session={session} />}
      {seat && <Rematch session={session} state={state} />}
      {!state.guest && (
        <button type="button" class="button primary" data-action="join" onClick={onJoin}>
          {t('room-join')}
        </button>
      )}
      {!seat && (
        <a class="button" href={pageLink('friend')}>
          {t('room-own-game')}
        </a>
      )}
    </div>
  );
}
