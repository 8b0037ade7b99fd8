// The two cards of a room with an open seat: the host's and the visitor's.

import type { JSX } from 'preact';
import { t } from '../lib/messages';
import { submitting } from '../lib/submitting';
import { wholeLink } from './address';
import type { RoomState } from './api';
import { settingText } from './ClockField';
import { LinkBox } from './LinkBox';
import { NameField, nameIn } from './NameField';
import type { Session } from './session';

export function Invitation({ room }: { room: string }): JSX.Element {
  return (
    <section class="lobby card">
      <h2>{t('room-invite-title')}</h2>
      <p class="lobby-more">{t('room-invite-text')}</p>
      <LinkBox link={wholeLink(room)} kind="invite" />
    </section>
  );
}

interface Props {
  session: Session;
  state: RoomState;
  onWatch(): void;
}

export function JoinForm({ session, state: { host, clock }, onWatch }: Props): JSX.Element {
  return (
    <form class="lobby card" onSubmit={submitting((form) => session.join(nameIn(form)))}>
      <h2>{t(host.player === 1 ? 'room-join-second' : 'room-join-first')}</h2>
      {clock && <p data-clock-setting="">{t('clock-invited', { setting: settingText(clock) })}</p>}
      <NameField initial={session.seats.value.name} />
      <div class="actions">
        <button
          type="submit"
          class="button primary"
          data-action="join"
          aria-disabled={session.joining}
        >
          {t(session.joining ? 'room-joining' : 'room-join')}
        </button>
        <button type="button" class="button" data-action="watch" onClick={onWatch}>
          {t('room-watch')}
        </button>
      </div>
    </form>
  );
}
