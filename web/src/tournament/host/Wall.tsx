// Every pairing of the round, with its board as it stands.

import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Player } from '#wasm/game';
import { Cell } from '../../board/Cell';
import { PLAYERS } from '../../board/types';
import { Memo } from '../../lib/Memo';
import { t } from '../../lib/messages';
import type { ClockState } from '../../room/api';
import { timeText, useSecondsLeft } from '../../room/Clocks';
import type { TournamentGame } from '../api';
import { boardIn, pointsIn } from '../games';
import { useLasting } from '../useLasting';

/** Time for a player to look at their last result, and for the wall to learn that they have come. */
const ARRIVAL_MS = 8000;

/** About as many boards across as let all of a class's fit on a wide screen. */
function columnsFor(boards: number): number {
  return boards < 4 ? 3 : Math.min(7, Math.max(4, Math.ceil(Math.sqrt(boards * 1.65))));
}

function Stones({ game }: { game: TournamentGame }): JSX.Element {
  const draw = (): JSX.Element[] =>
    boardIn(game).scene.columns.flatMap(({ cells }) =>
      [...cells].reverse().map((cell) => <Cell key={cell.name} cell={cell} preview={null} />),
    );
  return (
    <span class="wall-board" aria-hidden="true">
      <Memo on={game.room + game.moves} draw={draw} />
    </span>
  );
}

function TimeLeft({ clock, player }: { clock: ClockState; player: Player }): JSX.Element {
  const seconds = useSecondsLeft(clock, player);
  return (
    <span class="wall-time" data-running={clock.running === player ? '' : undefined}>
      {timeText(seconds)}
    </span>
  );
}

function Seat(props: {
  games: TournamentGame[];
  game: TournamentGame;
  player: Player;
}): JSX.Element {
  const { games, game, player } = props;
  const { id, name } = game.players[player === 1 ? 0 : 1];
  const clock = game.live?.clock;
  const isAway = useLasting(game.live?.present[player - 1] === false, ARRIVAL_MS);
  return (
    <span class="wall-seat" data-away={isAway ? '' : undefined}>
      <span class={`stone stone-${player}`} />
      <bdi>{name}</bdi>
      <span class="wall-figures">
        {isAway && <small>{t('room-away')}</small>}
        {clock && (!isAway || clock.running === player) && (
          <TimeLeft clock={clock} player={player} />
        )}
        <b>{pointsIn(games, id)}</b>
      </span>
    </span>
  );
}

function Pairing({
  games,
  onChoose,
}: {
  games: TournamentGame[];
  onChoose(): void;
}): JSX.Element | null {
  // After a forfeit the last game has no stones to show.
  const game =
    games.find(({ live }) => live) ?? games.filter(({ moves }) => moves).pop() ?? games[0];
  if (!game) return null;
  const { live, moves } = game;
  return (
    <button
      type="button"
      class="card wall-pairing"
      data-action="pairing"
      data-moves={moves}
      data-over={live ? undefined : ''}
      data-paused={live?.paused ? '' : undefined}
      onClick={onChoose}
    >
      {PLAYERS.map((player) => (
        <Seat key={`${game.room}${player}`} games={games} game={game} player={player} />
      ))}
      <span class="wall-space">
        <Stones game={game} />
        {!live && <span class="wall-badge">{t('tournament-pairing-over')}</span>}
        {live?.paused && <span class="wall-badge">{t('tournament-pairing-paused')}</span>}
      </span>
    </button>
  );
}

/** Tells the styles where the wall begins, which a long title or a notice may change. */
function useTop(): RefObject<HTMLElement | null> {
  const wall = useRef<HTMLElement>(null);
  function measure(): void {
    const top = (wall.current?.getBoundingClientRect().top ?? 0) + scrollY;
    wall.current?.style.setProperty('--top', `${Math.round(top)}px`);
  }
  useLayoutEffect(() => {
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  });
  return wall;
}

interface Props {
  wall: TournamentGame[][];
  /** Called with the pairing's place on the wall. */
  onChoose(table: number): void;
}

export function Wall({ wall, onChoose }: Props): JSX.Element {
  const section = useTop();
  const columns = columnsFor(wall.length);
  return (
    <section
      ref={section}
      class="wall"
      aria-label={t('tournament-wall')}
      style={{ '--columns': columns, '--rows': Math.ceil(wall.length / columns) || 1 }}
    >
      {wall.map((games, table) => {
        const room = games[0]?.room ?? '';
        return <Pairing key={room} games={games} onChoose={() => onChoose(table)} />;
      })}
    </section>
  );
}
