// The host's page, which is also the projector's.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../lib/messages';
import { Button } from '../../table/Table';
import { failureText } from '../requests';
import { Sheet } from '../Sheet';
import { Podium, Standings } from '../Standings';
import { Bar } from './Bar';
import { CarryDialog } from './CarryDialog';
import { CommonMistakes } from './CommonMistakes';
import { DeleteDialog } from './DeleteDialog';
import { Invitation } from './Invitation';
import { KnockingDialog } from './KnockingDialog';
import { InvitationDialog, Menu } from './Menu';
import { PairingDialog } from './PairingDialog';
import { PlayerDialog } from './PlayerDialog';
import type { Open, PartProps } from './parts';
import { Wall } from './Wall';
import { expiryText } from './words';

const DIALOGS = {
  invitation: InvitationDialog,
  knocking: KnockingDialog,
  menu: Menu,
  carry: CarryDialog,
  delete: DeleteDialog,
};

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
        {state.system === 'round-robin' && (
          <p data-all-against-all="">{t('tournament-lobby-all')}</p>
        )}
      </section>
    </div>
  );
}

function Round({ state, open }: PartProps): JSX.Element {
  const resting = state.standings.filter(({ id }) => state.byes.includes(id));
  return (
    <div class="host-round">
      <div>
        <Wall wall={state.wall ?? []} onChoose={(table) => open({ round: state.round, table })} />
        <p class="hint">
          {resting.map(({ id, name }) => (
            <b key={id}>{t('tournament-bye', { name })} · </b>
          ))}
          {t('tournament-menu-hint')} {state.phase === 'paused' && expiryText(state)}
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
        <p class="hint host-expiry" data-expires={state.expires}>
          {expiryText(state)}
        </p>
      </div>
      <details class="last-round">
        <summary>{t('tournament-last-boards')}</summary>
        <Wall wall={state.wall ?? []} onChoose={(table) => open({ round: state.round, table })} />
      </details>
    </div>
  );
}

function OpenDialog({
  dialog,
  ...props
}: PartProps & { dialog: NonNullable<Open> }): JSX.Element | null {
  const { state } = props;
  if (typeof dialog === 'string') {
    const Chosen = DIALOGS[dialog];
    return <Chosen {...props} />;
  }
  if ('player' in dialog) return <PlayerDialog {...props} id={dialog.player} />;
  const games = dialog.round === state.round && state.wall?.[dialog.table];
  return games ? <PairingDialog {...props} games={games} /> : null;
}

export function HostView({ session, state }: Omit<PartProps, 'open'>): JSX.Element {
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
