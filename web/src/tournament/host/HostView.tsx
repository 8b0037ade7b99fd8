// The host's page, which is also the projector's.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../../lib/download';
import { t } from '../../lib/messages';
import type { Failure } from '../../online/requests';
import { settingText } from '../../room/ClockField';
import { CloseButton, Dialog } from '../../room/Dialog';
import { Button } from '../../table/Table';
import type { TournamentChange, TournamentState } from '../api';
import { ask, failureText, hostFailureText } from '../requests';
import { Sheet } from '../Sheet';
import { Podium, Standings } from '../Standings';
import type { TournamentSession } from '../session';
import { useRequest } from '../useRequest';
import { CommonMistakes } from './CommonMistakes';
import { CarryDialog, DeleteDialog, PairingDialog, PlayerDialog } from './dialogs';
import { Invitation } from './Invitation';
import { Wall } from './Wall';

const MOST_ROUNDS = 20;

/** The dialog that is open. */
type Open =
  'invitation' | 'menu' | 'carry' | 'delete' | { player: number } | { room: string } | null;

interface Props {
  session: TournamentSession;
  state: TournamentState;
}

type PartProps = Props & { open(dialog: Open): void };

async function saveTable({ code, token }: TournamentSession): Promise<Failure | null> {
  const path = `/${code}/results.csv?lang=${document.documentElement.lang}`;
  const reply = await ask<Blob>('GET', path, { token, asFile: true });
  if ('error' in reply) return reply.error;
  download(reply.value, `samok-${code}.csv`);
  return null;
}

function rulesText({ system, rounds, games, clock }: TournamentState): string {
  const length =
    system === 'swiss'
      ? t('tournaments-rounds-count', { count: rounds })
      : t('tournament-round-robin', { count: rounds });
  return [length, t('tournament-games', { count: games }), clock && settingText(clock)]
    .filter(Boolean)
    .join(' · ');
}

function progressText({ phase, round, rounds, running, standings }: TournamentState): string {
  return t(`tournament-phase-${phase}`, {
    round,
    rounds,
    count: phase === 'playing' ? running : standings.length,
  });
}

function Bar({ session, state, open }: PartProps): JSX.Element {
  const { run, isBusy, problem } = useRequest();
  const { phase, round, standings } = state;
  const start = (): void => run(() => session.command('POST', '/rounds', { round: round + 1 }));
  return (
    <>
      <div class="host-bar">
        <div>
          <h2>
            <bdi>{state.name ?? t('tournaments-heading')}</bdi>
          </h2>
          <p class="hint">{rulesText(state)}</p>
        </div>
        <p class="host-progress" role="status">
          {progressText(state)}
        </p>
        <div class="host-buttons">
          {(phase === 'playing' || phase === 'paused') && (
            <Button action="invitation" onPress={() => open('invitation')}>
              {t(state.open ? 'tournament-code' : 'tournament-code-closed', { code: state.code })}
            </Button>
          )}
          <Button action="menu" onPress={() => open('menu')}>
            {t('tournament-menu')}
          </Button>
          {(phase === 'paused' || (phase === 'lobby' && standings.length > 1)) && (
            <Button action="start-round" primary disabled={isBusy} onPress={start}>
              {t('tournament-start', { round: round + 1 })}
            </Button>
          )}
          {phase === 'finished' && (
            <>
              <Button action="print" onPress={() => print()}>
                {t('tournament-print')}
              </Button>
              <Button action="csv" primary once onPress={() => run(() => saveTable(session))}>
                {t('tournament-csv')}
              </Button>
            </>
          )}
        </div>
      </div>
      {problem}
    </>
  );
}

function DoorButton({
  state,
  arrange,
}: {
  state: TournamentState;
  arrange(change: TournamentChange): void;
}): JSX.Element {
  return (
    <Button action="door" once onPress={() => arrange({ open: !state.open })}>
      {t(state.open ? 'tournament-door-close' : 'tournament-door-open')}
    </Button>
  );
}

/** All that the host seldom needs, or the code for a latecomer. */
function Menu({
  session,
  state,
  open,
  isInvitation,
}: PartProps & { isInvitation: boolean }): JSX.Element {
  const { run, problem } = useRequest(hostFailureText);
  const arrange = (change: TournamentChange): void =>
    run(() => session.command('PATCH', '', change));
  const { round, rounds, system, phase, capacity, removed } = state;
  const mostRounds = system === 'swiss' ? MOST_ROUNDS : round && capacity - 1;
  const readmit = (id: number): void =>
    run(() => session.command('PATCH', `/players/${id}`, { removed: false }));
  return (
    <Dialog
      title={t(isInvitation ? 'tournament-latecomer' : 'tournament-menu')}
      onClose={() => open(null)}
    >
      {isInvitation && <Invitation state={state} />}
      {phase !== 'finished' && <DoorButton state={state} arrange={arrange} />}
      {!isInvitation && (
        <>
          <p class="hint" role="status">
            {rulesText(state)}. {t('tournament-menu-hint')}
          </p>
          {rounds < mostRounds && (
            <Button action="add-round" once onPress={() => arrange({ rounds: rounds + 1 })}>
              {t('tournament-add-round')}
            </Button>
          )}
          {round > 0 && round < rounds && (
            <Button action="last-round" onPress={() => arrange({ rounds: round })}>
              {t('tournament-last-round', { round })}
            </Button>
          )}
          {round > 0 && phase !== 'finished' && (
            <Button action="csv" once onPress={() => run(() => saveTable(session))}>
              {t('tournament-csv')}
            </Button>
          )}
          {removed?.map(({ id, name }) => (
            <Button key={id} action="readmit" onPress={() => readmit(id)}>
              {t('tournament-readmit', { name })}
            </Button>
          ))}
          <Button action="carry" onPress={() => open('carry')}>
            {t('tournament-carry-title')}
          </Button>
          <Button action="delete" onPress={() => open('delete')}>
            {t('tournament-delete')}
          </Button>
        </>
      )}
      {problem}
      <CloseButton>{t('room-close')}</CloseButton>
    </Dialog>
  );
}

function Lobby({ state, open }: PartProps): JSX.Element {
  const players = [...state.standings].sort((a, b) => a.id - b.id);
  return (
    <div class="host-lobby">
      <Invitation state={state} />
      <section aria-label={t('tournament-players', { count: players.length })}>
        <ul class="lobby-names">
          {players.map(({ id, name }) => (
            <li key={id} data-player={id}>
              <Button action="player" onPress={() => open({ player: id })}>
                <bdi>{name}</bdi>
              </Button>
            </li>
          ))}
        </ul>
        <p class="hint">
          {t(players.length < 2 ? 'tournament-lobby-empty' : 'tournament-lobby-hint')}
        </p>
      </section>
    </div>
  );
}

function Round({ state, open }: PartProps): JSX.Element {
  const resting = state.standings.filter(({ id }) => state.byes.includes(id));
  return (
    <div class="host-round">
      <div>
        <Wall wall={state.wall ?? []} onChoose={(room) => open({ room })} />
        <p class="hint">
          {resting.map(({ id, name }) => (
            <b key={id}>{t('tournament-bye', { name })} · </b>
          ))}
          {t('tournament-menu-hint')}
        </p>
      </div>
      <Standings state={state} onChoose={(player) => open({ player })} />
    </div>
  );
}

function Results({ session, state, open }: PartProps): JSX.Element {
  return (
    <div class="host-results">
      <div>
        <Podium state={state} />
        <CommonMistakes session={session} />
      </div>
      <div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, also by keyboard */}
        <section class="results-table" tabIndex={0} aria-label={t('tournament-standings')}>
          <Standings state={state} detailed onChoose={(player) => open({ player })} />
        </section>
        <p class="hint">{t('tournament-tie-breaks')}</p>
      </div>
      <details class="last-round">
        <summary>{t('tournament-last-boards')}</summary>
        <Wall wall={state.wall ?? []} onChoose={(room) => open({ room })} />
      </details>
    </div>
  );
}

function OpenDialog({
  dialog,
  ...props
}: PartProps & { dialog: NonNullable<Open> }): JSX.Element | null {
  const { session, state, open } = props;
  const common = { session, onClose: () => open(null) };
  if (dialog === 'carry') return <CarryDialog {...common} />;
  if (dialog === 'delete') return <DeleteDialog {...common} />;
  if (typeof dialog === 'string') return <Menu {...props} isInvitation={dialog === 'invitation'} />;
  if ('room' in dialog) {
    const games = state.wall?.find(([first]) => first?.room === dialog.room);
    return games ? <PairingDialog {...common} games={games} /> : null;
  }
  const player = state.standings.find(({ id }) => id === dialog.player);
  const running = state.wall?.flat().filter(({ live }) => live) ?? [];
  const isPlaying = running.some(({ players }) => players.some(({ id }) => id === dialog.player));
  return player ? <PlayerDialog {...common} player={player} isPlaying={isPlaying} /> : null;
}

export function HostView({ session, state }: Props): JSX.Element {
  const [dialog, open] = useState<Open>(null);
  const props = { session, state, open };
  const { trouble, store } = session;
  const Body = { lobby: Lobby, playing: Round, paused: Round, finished: Results }[state.phase];
  return (
    <Sheet>
      <div class="host stack" data-event={state.phase} data-round={state.round}>
        <Bar {...props} />
        <p class="note trouble" role="status" data-note={trouble ?? undefined}>
          {trouble === 'offline' ? t('room-offline') : trouble && failureText(trouble)}
          {!trouble && store.problem && t('tournament-unsaved-host')}
        </p>
        <Body {...props} />
      </div>
      {dialog && <OpenDialog {...props} dialog={dialog} />}
    </Sheet>
  );
}
