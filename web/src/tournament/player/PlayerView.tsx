// Leads a player from the lobby through each game to the results, with no press needed.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../lib/messages';
import { Button } from '../../table/Table';
import type { Me, TournamentState } from '../api';
import { failureText } from '../requests';
import { Sheet } from '../Sheet';
import { Podium, Standings } from '../Standings';
import type { TournamentSession } from '../session';
import { Game } from './Game';
import { OwnGames } from './OwnGames';
import { SwitchPlayer } from './SwitchPlayer';
import { useStay } from './useStay';
import { usePuzzleSet, WaitingPuzzle } from './WaitingPuzzle';

/** How long a finished game stays on the screen. */
const RESULT_MS = 4000;

interface Props {
  session: TournamentSession;
  state: TournamentState;
  me: Me;
}

function waitOf({ phase, byes, round, rounds }: TournamentState, me: Me): string {
  if (phase !== 'playing') return phase;
  if (byes.includes(me.id)) return 'bye';
  return round === rounds || me.games.some((game) => game.round === round) ? 'others' : 'late';
}

function WaitNote({ session, state, me }: Props): JSX.Element {
  const { trouble, store } = session;
  const kind = waitOf(state, me);
  const now = t(`tournament-wait-${kind}`, { count: state.running, points: state.games });
  const next = t(state.round < state.rounds ? 'tournament-then-game' : 'tournament-then-results');
  const text = state.phase === 'playing' ? `${now} ${next}` : now;
  return (
    <p class={trouble ? 'note trouble' : 'note'} role="status" data-waiting={kind}>
      {trouble === 'offline' ? t('room-offline') : trouble ? failureText(trouble) : text}
      {store.problem && ` ${t('tournament-unsaved')}`}
    </p>
  );
}

function Ending({ session, state, me }: Props): JSX.Element {
  const { rank = 0, points = 0 } = state.standings.find(({ id }) => id === me.id) ?? {};
  return (
    <Sheet>
      <div class="tournament-card" data-event="finished">
        <h2 aria-live="polite">
          {t('tournament-own-result', { rank, points, count: state.standings.length })}
        </h2>
        <Podium state={state} />
        <OwnGames state={state} me={me} />
        <h3>{t('tournament-standings')}</h3>
        <Standings state={state} own={me.id} />
        <SwitchPlayer session={session} />
      </div>
    </Sheet>
  );
}

function Stage(props: Props): JSX.Element {
  const { session, state, me } = props;
  const set = usePuzzleSet();
  const [wantsPuzzle, setWantsPuzzle] = useState(false);
  /** The room on the screen, which stays there for a moment after its game. */
  const [held, setHeld] = useState(me.room);
  // A game that the host has replayed or put off has no result to show.
  const isHeldOver = me.games.some(({ room, ended_by }) => room === held && ended_by);
  const wasPuzzling = useRef(false);
  useLayoutEffect(() => {
    if (held === me.room) return;
    if (!isHeldOver) return setHeld(me.room);
    const timer = setTimeout(() => setHeld(me.room), RESULT_MS);
    return () => clearTimeout(timer);
  }, [held, me.room, isHeldOver]);

  const game = me.games.find(({ room }) => room === (isHeldOver ? held : me.room));
  const isSudden = wasPuzzling.current || (held !== null && held !== me.room && !isHeldOver);
  wasPuzzling.current = false;
  if (game && session.token) {
    const onDone = (): void => setHeld(me.room);
    return (
      <Game
        key={game.room}
        game={game}
        me={me}
        token={session.token}
        store={session.store}
        isSudden={isSudden}
        onDone={onDone}
      />
    );
  }
  if (state.phase === 'finished') return <Ending {...props} />;
  // In the lobby a board that came unasked would be taken for the first game.
  if (set && (state.phase !== 'lobby' || wantsPuzzle)) {
    wasPuzzling.current = true;
    return (
      <WaitingPuzzle set={set} note={<WaitNote {...props} />}>
        {state.round > 0 && <Standings state={state} own={me.id} />}
        <OwnGames state={state} me={me} />
      </WaitingPuzzle>
    );
  }
  return (
    <Sheet>
      <div class="card stack form tournament-card" data-event="waiting">
        <p class="hint">
          <bdi>{state.name ?? t('tournaments-heading')}</bdi> ·{' '}
          {t('tournament-players', { count: state.standings.length })}
        </p>
        <h2>
          <bdi>{me.name}</bdi>
        </h2>
        <WaitNote {...props} />
        {set && (
          <Button action="puzzle" onPress={() => setWantsPuzzle(true)}>
            {t('tournament-to-puzzle')}
          </Button>
        )}
      </div>
    </Sheet>
  );
}

export function PlayerView(props: Props): JSX.Element {
  const isOn = props.state.phase !== 'finished';
  useStay(isOn);
  return (
    <>
      <Stage {...props} />
      {isOn && <SwitchPlayer session={props.session} isInHeader />}
    </>
  );
}
