// The way into an event by its code, and the form that makes one.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { useStorage } from '../lib/stored';
import { Time } from '../lib/Time';
import { siteAddress } from '../room/address';
import { ClockField, clockIn } from '../room/ClockField';
import { Loopback } from '../room/LinkBox';
import type { Failure } from '../room/requests';
import type { EventCreated, EventRequest } from './api';
import type { MembershipStore } from './memberships';
import { ask, cleanCode, eventLink } from './requests';
import { useRequest } from './useRequest';

const CODE_LENGTH = 6;
const TITLE_LIMIT = 60;
const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const USUAL_ROUNDS = '3';
const LISTED_EVENTS = 10;

/** What is wrong with a code that need not be sent to find out. */
function faultOf(code: string): string | null {
  if (/\p{Script=Hangul}/u.test(code)) return t('class-code-hangul');
  const isWhole = code.length === CODE_LENGTH && /^[0-9A-Z]+$/.test(code);
  return isWhole ? null : t('class-code-length', { count: CODE_LENGTH });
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
    run(knock, () => location.assign(eventLink(code)));
  }

  return (
    <form
      class="card form"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <h2>{t('class-enter-heading')}</h2>
      <label class="name-field">
        {t('class-code')}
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
        {t('class-enter')}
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

function requestIn(form: HTMLFormElement): EventRequest {
  const fields = new FormData(form);
  const rounds = Number(fields.get('rounds'));
  return {
    name: String(fields.get('title')),
    games: Number(fields.get('games')),
    clock: clockIn(form),
    ...(rounds ? { rounds } : { system: 'round-robin' }),
  };
}

function EventForm({ store }: { store: MembershipStore }): JSX.Element {
  const { run, isBusy, problem } = useRequest();
  const [rounds, setRounds] = useState(USUAL_ROUNDS);

  async function create(body: EventRequest): Promise<Failure | null> {
    const reply = await ask<EventCreated>('POST', '', { body });
    if ('error' in reply) return reply.error;
    const { code, token } = reply.value;
    store.note(code, token, { role: 'host', title: body.name?.trim() ?? '' });
    location.assign(eventLink(code, store.problem ? token : undefined));
    // Until the next page has come, another press would make another event.
    return new Promise((resolve) =>
      addEventListener('pageshow', () => resolve(null), { once: true }),
    );
  }

  return (
    <form
      class="card form"
      onSubmit={(event) => {
        event.preventDefault();
        const request = requestIn(event.currentTarget);
        run(() => create(request));
      }}
    >
      <h2>{t('class-create-heading')}</h2>
      <label class="name-field">
        {t('class-event-name')}
        <input class="field" type="text" name="title" maxLength={TITLE_LIMIT} autocomplete="off" />
      </label>
      <label class="name-field">
        {t('class-rounds')}
        <select
          class="field"
          name="rounds"
          value={rounds}
          onChange={({ currentTarget }) => setRounds(currentTarget.value)}
        >
          {ROUNDS.map((count) => (
            <option key={count} value={count}>
              {t('class-rounds-count', { count })}
            </option>
          ))}
          <option value="all">{t('class-rounds-all')}</option>
        </select>
      </label>
      <label class="name-field">
        {t('class-games')}
        <select class="field" name="games">
          <option value="2">{t('class-games-2')}</option>
          <option value="1">{t('class-games-1')}</option>
        </select>
      </label>
      <ClockField />
      <Loopback link={siteAddress()} />
      <button type="submit" class="button primary" data-action="create" aria-disabled={isBusy}>
        {t('class-create')}
      </button>
      {problem}
      <a href={pageLink('teachers')}>{t('class-to-teachers')}</a>
    </form>
  );
}

export function ClassPage({ store }: { store: MembershipStore }): JSX.Element {
  useStorage(store);
  const events = store.value.events.filter(({ role }) => role).slice(0, LISTED_EVENTS);
  return (
    <>
      <div class="class-ways">
        <CodeForm />
        {events.length > 0 && (
          <section class="recent-rooms">
            <h2>{t('class-recent')}</h2>
            <ol>
              {events.map(({ code, token, title, role, touched }) => (
                <li key={token}>
                  <a class="card" href={eventLink(code)} data-event={code}>
                    <bdi>{title || t('class-heading')}</bdi>
                    <span>
                      {code} · {t(`class-role-${role}`)} · <Time at={touched} />
                    </span>
                  </a>
                </li>
              ))}
            </ol>
          </section>
        )}
      </div>
      <EventForm store={store} />
    </>
  );
}
