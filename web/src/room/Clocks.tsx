// A game's clocks, counted down between two of the server's states. The server alone ends a game.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Player } from '#wasm/game';
import { PLAYERS } from '../board/types';
import { colour } from '../board/words';
import { t } from '../lib/messages';
import type { ClockState } from './api';

/** The seconds at which a screen reader is warned, once a game each. */
const WARNINGS = [10, 30];
const LOW_SECONDS = 10;

/** The whole seconds that a player has left, rounded up so that 0 means none. */
export function useSecondsLeft(clock: ClockState, player: Player): number {
  const received = useMemo(() => performance.now(), [clock]);
  const [, redraw] = useState({});
  const isRunning = clock.running === player;
  const spent = isRunning ? performance.now() - received : 0;
  const leftMs = Math.max(0, (clock.left[player - 1] ?? 0) * 1000 - spent);
  useLayoutEffect(() => {
    if (!isRunning || leftMs === 0) return;
    const timer = setTimeout(() => redraw({}), (leftMs % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / 1000);
}

export const timeText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function Face(props: { clock: ClockState; player: Player; isOwn: boolean }): JSX.Element {
  const { clock, player, isOwn } = props;
  const seconds = useSecondsLeft(clock, player);
  const isRunning = clock.running === player;
  const [warning, setWarning] = useState<number | null>(null);
  const lowest = useRef(clock.initial);
  const due = WARNINGS.find((limit) => seconds <= limit);

  useLayoutEffect(() => {
    if (!isOwn || !isRunning || due === undefined || due >= lowest.current || !seconds) return;
    lowest.current = due;
    setWarning(seconds);
  }, [due, isRunning]);

  return (
    <div
      class="clock"
      data-clock={player}
      data-running={isRunning ? '' : undefined}
      data-low={seconds <= LOW_SECONDS ? '' : undefined}
    >
      <span class={`stone stone-${player}`} />
      {isOwn && <small aria-hidden="true">{t('room-you')}</small>}
      <span role="timer" aria-label={t(isOwn ? 'clock-own' : 'clock-of', { who: colour(player) })}>
        {timeText(seconds)}
      </span>
      {isOwn && (
        <span class="visually-hidden" aria-live="assertive" data-clock-warning="">
          {warning && t('clock-warning', { count: warning })}
        </span>
      )}
    </div>
  );
}

/** Give it a `key` for each game, so that the warnings begin anew. */
export function Clocks({
  clock,
  own,
}: {
  clock: ClockState;
  own: Player | undefined;
}): JSX.Element {
  return (
    <div class="clocks">
      {PLAYERS.map((player) => (
        <Face key={player} clock={clock} player={player} isOwn={player === own} />
      ))}
    </div>
  );
}
