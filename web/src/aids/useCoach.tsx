import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { advice, type GameView, type Player } from '#wasm/game';
import { t } from '../lib/messages';
import { useStored } from '../lib/stored';
import { AIDS } from './chosen';

export interface Coach {
  /** The board with the coach's marks, if there are any to show. */
  board: GameView | undefined;
  /** A short sentence about them. */
  words: string | undefined;
  /** The cell that must be played now, to win or to block. */
  urgent: string | undefined;
  isOn: boolean;
  control: JSX.Element | null;
  /** Turns the coach on, unless someone has turned it off. */
  stepIn(): void;
}

/** The coach of the game for two, for one player against the computer, where it `isOffered`. */
export function useCoach(game: GameView, player: Player, isOffered: boolean): Coach {
  const aids = useStored(AIDS);
  const isOn = isOffered && aids.value.coach === true;
  const advised = useMemo(
    () => (isOn && game.turn === player ? advice(game.moves) : null),
    [isOn, game, player],
  );
  const kind = advised?.kind;
  const control = (
    <button
      type="button"
      class="button quiet coach-switch"
      role="switch"
      aria-checked={isOn}
      data-action="coach"
      onClick={() => aids.update((now) => ({ ...now, coach: !isOn }))}
    >
      {t('computer-coach')}
    </button>
  );
  return {
    board: advised?.board,
    words: kind && kind !== 'calm' ? t(`computer-coach-${kind}`) : undefined,
    urgent: kind === 'win-now' || kind === 'must-block' ? advised?.cells[0] : undefined,
    isOn,
    control: isOffered ? control : null,
    stepIn() {
      if (isOffered) aids.update((now) => ({ ...now, coach: now.coach ?? true }));
    },
  };
}
