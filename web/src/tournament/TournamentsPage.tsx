// The way into a tournament by its code, and the form that makes one.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { useStorage } from '../lib/stored';
import { submitting } from '../lib/submitting';
import { Time } from '../lib/Time';
import type { Failure } from '../online/requests';
import { siteAddress } from '../room/address';
import { ClockField, clockIn } from '../room/ClockField';
import { Loopback } from '../room/LinkBox';
import { memberLink, tournamentLink } from './address';
import type { TournamentCreated, TournamentRequest } from './api';
import { type Membership, type MembershipStore, whoIs } from './memberships';
import { ask, cleanCode } from './requests';
import { useRequest } from './useRequest';

const CODE_LENGTH = 6;
const TITLE_LIMIT = 60;
const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const USUAL_ROUNDS = '3';
const LISTED_TOURNAMENTS = 10;

/** What is wrong with a code that need not be sent to find out. */
function faultOf(code: string): string | null {
  if (/\p{Script=Hangul}/u.test(code)) return t('tournaments-code-hangul');
  const isWhole = code.length === CODE_LENGTH && /^[0-9A-Z]+$/.test(code);
  return isWhole ? null : t('tournaments-code-length', { count: CODE_LENGTH });
}

function CodeForm(): JSX.Element {
  const { run, isBusy, problem } = useRequest();
  const [fault, setFault] = useState<string | null>(null);

  function submit(form: HTMLFormElement): void {
    const typed = String(new FormData(form).get('code'));
    // A whole link may have been pasted.
    const code = cleanCode(typed.match(/\/c\/([^/?#]+)/)?.[1] ?? typed);
    setFault(faultOf(code));
    if (faultOf(code)) return;
    const knock = async (): Promise<Failure | null> => {
      const reply = await ask('GET', `/${code}/door`);
      return 'error' in reply ? reply.error : null;
    };
    run(knock, () => location.assign(tournamentLink(code)));
  }

  return (
    <form class="card stack form" onSubmit={submitting(submit)}>
      <h2>{t('tournaments-enter-heading')}</h2>
      <label class="name-field">
        {t('tournaments-code')}
        <input
          class="field code-field"
          type="text"
          name="code"
          lang="en"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="go"
        />
      </label>
      <button type="submit" class="button primary" data-action="enter" aria-disabled={isBusy}>
        {t('tournaments-enter')}
      </button>
      {fault ? (
        <p class="form-problem" role="alert" data-problem="bad-code">
          {fault}
        </p>
      ) : (
        problem
      )}
    </form>
  );
}

function requestIn(form: HTMLFormElement): TournamentRequest {
  const fields = new FormData(form);
  const rounds = Number(fields.get('rounds'));
  return {
    name: String(fields.get('title')),
    games: Number(fields.get('games')),
    clock: clockIn(form),
    ...(rounds ? { rounds } : { system: 'round-robin' }),
  };
}

function TournamentForm({ store }: { store: MembershipStore }): JSX.Element {
  const { run, isBusy, problem } = useRequest();
  const [rounds, setRounds] = useState(USUAL_ROUNDS);

  async function create(body: TournamentRequest): Promise<Failure | null> {
    const reply = await ask<TournamentCreated>('POST', '', { body });
    if ('error' in reply) return reply.error;
    const { code, token } = reply.value;
    store.note(code, token, { role: 'host', title: body.name?.trim() ?? '' });
    location.assign(tournamentLink(code, store.problem ? token : undefined));
    // Until the next page has come, another press would make another tournament.
    return new Promise((resolve) =>
      addEventListener('pageshow', () => resolve(null), { once: true }),
    );
  }

  return (
    <form
      class="card stack form"
      onSubmit={submitting((form) => run(() => create(requestIn(form))))}
    >
      <h2>{t('tournaments-create-heading')}</h2>
      <label class="name-field">
        {t('tournaments-name')}
        <input class="field" type="text" name="title" maxLength={TITLE_LIMIT} autocomplete="off" />
      </label>
      <label class="name-field">
        {t('tournaments-rounds')}
        <select
          class="field"
          name="rounds"
          value={rounds}
          onChange={({ currentTarget }) => setRounds(currentTarget.value)}
        >
          {ROUNDS.map((count) => (
            <option key={count} value={count}>
              {t('tournaments-rounds-count', { count })}
            </option>
          ))}
          <option value="all">{t('tournaments-rounds-all')}</option>
        </select>
      </label>
      <label class="name-field">
        {t('tournaments-games')}
        <select class="field" name="games">
          <option value="2">{t('tournaments-games-2')}</option>
          <option value="1">{t('tournaments-games-1')}</option>
        </select>
      </label>
      <ClockField />
      <Loopback link={siteAddress()} />
      <button type="submit" class="button primary" data-action="create" aria-disabled={isBusy}>
        {t('tournaments-create')}
      </button>
      {problem}
      <a href={pageLink('teachers')}>{t('tournaments-to-teachers')}</a>
    </form>
  );
}

function Recent({ membership }: { membership: Membership }): JSX.Element {
  const { code, title, role, nickname, touched } = membership;
  return (
    <li>
      <a class="card" href={memberLink(code, whoIs(membership))} data-event={code}>
        <bdi>{title || t('tournaments-heading')}</bdi>
        <span class="hint">
          {code} · <bdi>{nickname || t(`tournaments-role-${role}`)}</bdi> · <Time at={touched} />
        </span>
      </a>
    </li>
  );
}

export function TournamentsPage({ store }: { store: MembershipStore }): JSX.Element {
  useStorage(store);
  const listed = store.entries.filter(({ role }) => role).slice(0, LISTED_TOURNAMENTS);
  return (
    <>
      <div class="tournaments-ways">
        <CodeForm />
        {listed.length > 0 && (
          <section class="recent-rooms">
            <h2>{t('tournaments-recent')}</h2>
            <ol>
              {listed.map((membership) => (
                <Recent key={membership.token} membership={membership} />
              ))}
            </ol>
          </section>
        )}
      </div>
      <TournamentForm store={store} />
    </>
  );
}
