// A tournament's page: the door for a newcomer, and then a player's view or the host's.

import type { JSX } from 'preact';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { useStorage } from '../lib/stored';
import { submitting } from '../lib/submitting';
import { NameField, nameIn } from '../room/NameField';
import { Button } from '../table/Table';
import { HostView } from './host/HostView';
import { PlayerView } from './player/PlayerView';
import { failureText } from './requests';
import { Sheet } from './Sheet';
import type { TournamentSession } from './session';
import { useRequest } from './useRequest';

function JoinForm({ session }: { session: TournamentSession }): JSX.Element {
  const { run, isBusy, problem } = useRequest();
  const join = (form: HTMLFormElement): void => run(() => session.join(nameIn(form)));
  return (
    <form class="card stack form tournament-card" data-event="door" onSubmit={submitting(join)}>
      <h2>{t('tournament-join-heading', { code: session.code })}</h2>
      {session.hasLostSeat && <p data-lost-seat="">{t('tournament-lost-seat')}</p>}
      <NameField initial={session.store.value.name} label={t('tournament-nickname')} required />
      <p class="hint">{t('tournament-nickname-hint')}</p>
      <button type="submit" class="button primary" data-action="join" aria-disabled={isBusy}>
        {t(isBusy ? 'room-joining' : 'room-join')}
      </button>
      {problem}
    </form>
  );
}

function Outside({ session }: { session: TournamentSession }): JSX.Element {
  const { trouble } = session;
  const kind =
    trouble === 'event-not-found' ? 'missing' : trouble === 'removed' ? trouble : 'entering';
  return (
    <div class="card stack form tournament-card" role="status" data-event={kind}>
      <h2>{t(`tournament-${kind}`)}</h2>
      {trouble && <p>{failureText(trouble)}</p>}
      {kind === 'missing' && (
        <a class="button primary" href={pageLink('class')}>
          {t('tournament-type-again')}
        </a>
      )}
      {kind === 'removed' && (
        <Button action="afresh" onPress={() => session.startAfresh()}>
          {t('tournament-afresh')}
        </Button>
      )}
    </div>
  );
}

export function TournamentPage({ session }: { session: TournamentSession }): JSX.Element {
  useStorage(session);
  const { state, token, isOutside } = session;
  if (state?.me && token)
    return <PlayerView key={token} session={session} state={state} me={state.me} />;
  if (state) return <HostView session={session} state={state} />;
  return (
    <Sheet>{isOutside ? <JoinForm session={session} /> : <Outside session={session} />}</Sheet>
  );
}
