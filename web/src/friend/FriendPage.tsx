import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PLAYERS } from '../board/types';
import { t } from '../lib/messages';
import { useStorage } from '../lib/stored';
import { submitting } from '../lib/submitting';
import { ask, errorText, type Failure } from '../online/requests';
import { roomLink } from '../room/address';
import type { Created } from '../room/api';
import { ClockField, clockIn } from '../room/ClockField';
import { NameField, nameIn } from '../room/NameField';
import type { SeatStore } from '../room/seats';
import { RecentRooms } from './RecentRooms';

export function FriendPage({ store }: { store: SeatStore }): JSX.Element {
  useStorage(store);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Failure | null>(null);

  useLayoutEffect(() => {
    // Going back from the room may show this page just as it was left.
    const reset = (): void => setBusy(false);
    addEventListener('pageshow', reset);
    return () => removeEventListener('pageshow', reset);
  }, []);

  async function create(form: HTMLFormElement): Promise<void> {
    if (busy) return;
    setBusy(true);
    setError(null);
    const player = Number(new FormData(form).get('player'));
    const body = { name: nameIn(form), player, clock: clockIn(form) };
    const reply = await ask<Created>('POST', '', { body });
    if ('error' in reply) {
      setError(reply.error);
      return setBusy(false);
    }
    const { id, token } = reply.value;
    store.rememberName(body.name);
    store.note(id, token, { side: 'host' });
    location.assign(roomLink(id, store.problem ? token : undefined));
  }

  return (
    <>
      <form class="card stack form" onSubmit={submitting(create)}>
        <div class="friend-fields stack">
          <NameField initial={store.value.name} />
          <ClockField />
        </div>
        <fieldset class="choices">
          <legend>{t('friend-who-starts')}</legend>
          {PLAYERS.map((player) => (
            <label key={player}>
              <input type="radio" name="player" value={player} defaultChecked={player === 1} />
              <span>{t(`friend-starts-${player}`)}</span>
            </label>
          ))}
        </fieldset>
        <button type="submit" class="button primary" data-action="create" aria-disabled={busy}>
          {t(busy ? 'friend-creating' : 'friend-create')}
        </button>
        <p class="form-problem" role="alert" data-problem={error ?? store.problem ?? undefined}>
          {error ? errorText(error) : store.problem && t(`friend-storage-${store.problem}`)}
        </p>
      </form>
      <RecentRooms store={store} />
    </>
  );
}
