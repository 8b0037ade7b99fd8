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

/** The seconds that a player has left, rounded up so that 0 means none. `isStopped` holds them. */
export function useSecondsLeft(clock: ClockState, player: Player, isStopped = false): number {
  const received = useMemo(() => performance.now(), [clock]);
  const stopped = useMemo(() => (isStopped ? performance.now() : null), [isStopped]);
  const [, redraw] = useState({});
  const isRunning = clock.running === player;
  const spent = isRunning ? Math.max(0, (stopped ?? performance.now()) - received) : 0;
  const leftMs = Math.max(0, (clock.left[player - 1] ?? 0) * 1000 - spent);
  useLayoutEffect(() => {
    if (!isRunning || isStopped || leftMs === 0) return;
    const timer = setTimeout(() => redraw({}), (leftMs % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / 1000);
}

export const timeText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

interface Props {
  clock: ClockState;
  own: Player | undefined;
  /** The true time is not known, as during an outage. */
  isStopped: boolean;
}

function Face({ clock, own, isStopped, player }: Props & { player: Player }): JSX.Element {
  const isOwn = player === own;
  const seconds = useSecondsLeft(clock, player, isStopped);
  const isRunning = clock.running === player && !isStopped;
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
      data-stopped={isStopped ? '' : undefined}
      data-low={seconds <= LOW_SECONDS ? '' : undefined}
    >
      <span class={`stone stone-${player}`} />
      {isOwn && <small aria-hidden="true">{t('room-you')}</small>}
      <span role="timer" aria-label={t(isOwn ? 'clock-own' : 'clock-of', { who: colour(player) })}>
        {timeText(seconds)}
      </span>
      {isStopped && <b aria-hidden="true">?</b>}
      {isOwn && (
        <span class="visually-hidden" aria-live="assertive" data-clock-warning="">
          {warning && t('clock-warning', { count: warning })}
        </span>
      )}
    </div>
  );
}

/** Give it a `key` for each game, so that the warnings begin anew. */
export function Clocks(props: Props): JSX.Element {
  return (
    <div class="clocks">
      {PLAYERS.map((player) => (
        <Face key={player} {...props} player={player} />
      ))}
    </div>
  );
}
