// Leads a player from the lobby through each game to the results, with no press needed.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../lib/messages';
import { reviewLink } from '../../review/link';
import { Button } from '../../table/Table';
import type { Me, TournamentGame, TournamentState } from '../api';
import { endIn, idIn, playerIn } from '../games';
import { failureText } from '../requests';
import { Sheet } from '../Sheet';
import { Podium, Standings } from '../Standings';
import type { TournamentSession } from '../session';
import { Game } from './Game';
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

function OwnGame(props: { game: TournamentGame; id: number; count: number }): JSX.Element {
  const { game, id, count } = props;
  const own = playerIn(game, id);
  const outcome = game.winner ? (game.winner === own ? 'won' : 'lost') : 'drawn';
  const label = `own-${game.room}`;
  return (
    <li class="card" data-outcome={outcome}>
      <p id={label}>
        <small>
          {t('tournament-game-place', { round: game.round, number: game.number, count })}
        </small>
        <span>
          <b>{t(`tournament-${outcome}`)}</b> · <bdi>{game.players[own === 1 ? 1 : 0].name}</bdi>
        </span>
      </p>
      {game.moves && (
        <a
          class="button"
          data-action="review"
          aria-describedby={label}
          href={reviewLink({ moves: game.moves, id: idIn(game), end: endIn(game) })}
        >
          {t('board-to-review')}
        </a>
      )}
    </li>
  );
}

function Ending({ state, me }: Props): JSX.Element {
  const { rank = 0, points = 0 } = state.standings.find(({ id }) => id === me.id) ?? {};
  return (
    <Sheet>
      <div class="tournament-card" data-event="finished">
        <h2 aria-live="polite">
          {t('tournament-own-result', { rank, points, count: state.standings.length })}
        </h2>
        <Podium state={state} />
        {me.games.length > 0 && <h3>{t('tournament-own-games')}</h3>}
        <ol class="own-games">
          {me.games.map((game) => (
            <OwnGame key={game.room} game={game} id={me.id} count={state.games} />
          ))}
        </ol>
        <h3>{t('tournament-standings')}</h3>
        <Standings state={state} own={me.id} />
      </div>
    </Sheet>
  );
}

export function PlayerView(props: Props): JSX.Element {
  const { session, state, me } = props;
  const set = usePuzzleSet();
  const [wantsPuzzle, setWantsPuzzle] = useState(false);
  /** The room on the screen, which stays there for a moment after its game. */
  const [held, setHeld] = useState(me.room);
  const wasPuzzling = useRef(false);
  useLayoutEffect(() => {
    if (held === me.room) return;
    if (held === null) return setHeld(me.room);
    const timer = setTimeout(() => setHeld(me.room), RESULT_MS);
    return () => clearTimeout(timer);
  }, [held, me.room]);

  const isOn = state.phase !== 'finished';
  useLayoutEffect(() => {
    // A player on another page would miss their game, and could lose it on time.
    document.body.classList.toggle('in-tournament', isOn);
    return () => document.body.classList.remove('in-tournament');
  }, [isOn]);

  const game = me.games.find(({ room }) => room === (held ?? me.room));
  const isSudden = wasPuzzling.current;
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
