// Every pairing of the round, with its board as it stands.

import type { JSX } from 'preact';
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
  return boards < 4 ? 3 : Math.min(8, Math.max(4, Math.ceil(Math.sqrt(boards * 1.9))));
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
      {isAway ? (
        <small>{t('room-away')}</small>
      ) : (
        clock && <TimeLeft clock={clock} player={player} />
      )}
      <b>{pointsIn(games, id)}</b>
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
      class="card wall-pairing stack"
      data-action="pairing"
      data-moves={moves}
      data-over={live ? undefined : ''}
      onClick={onChoose}
    >
      {PLAYERS.map((player) => (
        <Seat key={`${game.room}${player}`} games={games} game={game} player={player} />
      ))}
      <Stones game={game} />
      {!live && <span class="wall-over">{t('tournament-pairing-over')}</span>}
    </button>
  );
}

interface Props {
  wall: TournamentGame[][];
  /** Called with the room of the pairing's first game. */
  onChoose(room: string): void;
}

export function Wall({ wall, onChoose }: Props): JSX.Element {
  return (
    <section
      class="wall"
      aria-label={t('tournament-wall')}
      style={{ '--columns': columnsFor(wall.length) }}
    >
      {wall.map((games) => {
        const room = games[0]?.room ?? '';
        return <Pairing key={room} games={games} onChoose={() => onChoose(room)} />;
      })}
    </section>
  );
}
