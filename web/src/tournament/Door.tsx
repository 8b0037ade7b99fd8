// What someone sees who is not inside: the form to join, or why they are kept out.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { submitting } from '../lib/submitting';
import type { Failure } from '../online/requests';
import { NameField, nameIn } from '../room/NameField';
import { Button } from '../table/Table';
import { People } from './People';
import { SwitchPlayer } from './player/SwitchPlayer';
import { useStay } from './player/useStay';
import { failureText } from './requests';
import type { TournamentSession } from './session';
import { useRequest } from './useRequest';

const STAGES: Partial<Record<Failure, string>> = {
  'event-not-found': 'missing',
  removed: 'removed',
  'not-admitted': 'unadmitted',
};

export function JoinForm({ session }: { session: TournamentSession }): JSX.Element {
  const { run, isBusy, problem } = useRequest();
  const [hasTried, setHasTried] = useState(false);
  const { code, notice, isDoorOpen, others, store } = session;
  const isShared = others.length > 0;

  function join(form: HTMLFormElement): void {
    setHasTried(true);
    run(() => session.join(nameIn(form)));
  }

  return (
    <form class="card stack form tournament-card" data-event="door" onSubmit={submitting(join)}>
      <h2>{t('tournament-join-heading', { code })}</h2>
      {notice && <p data-door-notice={notice}>{t(`tournament-${notice}`)}</p>}
      {isShared && <p>{t('tournament-who')}</p>}
      <People session={session} />
      {!isDoorOpen && !hasTried && <p data-door-shut="">{t('tournament-door-shut')}</p>}
      <NameField
        initial={isShared ? '' : store.value.name}
        label={t(isShared ? 'tournament-other-nickname' : 'tournament-nickname')}
        required
      />
      <p class="hint">{t('tournament-nickname-hint')}</p>
      <button
        type="submit"
        class={isShared ? 'button' : 'button primary'}
        data-action="join"
        aria-disabled={isBusy}
      >
        {t(isBusy ? 'room-joining' : 'room-join')}
      </button>
      {problem}
    </form>
  );
}

export function Outside({ session }: { session: TournamentSession }): JSX.Element {
  const { trouble, token, store } = session;
  const stage = (trouble && STAGES[trouble]) ?? 'entering';
  const isKnocking = stage === 'unadmitted';
  useStay(isKnocking);
  const own = token ? store.withToken(token) : undefined;
  // Whoever has been inside has an id.
  const isTurnedAway = stage === 'removed' && own?.player === null;
  const kind = isTurnedAway ? 'turned-away' : stage;
  return (
    <>
      <div class="card stack form tournament-card" role="status" data-event={stage}>
        <h2>{t(`tournament-${kind}`)}</h2>
        {isKnocking && own?.nickname && (
          <p>
            {t('tournament-nickname')}:{' '}
            <b>
              <bdi>{own.nickname}</bdi>
            </b>
          </p>
        )}
        {trouble && (
          <p>{isKnocking || isTurnedAway ? t(`tournament-${kind}-text`) : failureText(trouble)}</p>
        )}
        {stage === 'missing' && (
          <a class="button primary" href={pageLink('class')}>
            {t('tournament-type-again')}
          </a>
        )}
        {stage === 'removed' && (
          <>
            <People session={session} />
            <Button action="afresh" onPress={() => session.startAfresh()}>
              {t('tournament-afresh')}
            </Button>
          </>
        )}
      </div>
      {isKnocking && <SwitchPlayer session={session} isInHeader />}
    </>
  );
}
