import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import type { GameView, Player } from '#wasm/game';
import { t } from '../lib/messages';
import { type Format, useStored } from '../lib/stored';
import { play, type Sound, wake } from './sounds';

const SOUND: Format<{ on: boolean }> = {
  key: 'samok.sound',
  fresh: { on: true },
  schema: v.object({ on: v.boolean() }),
  migrations: [],
};

const GESTURES = ['pointerup', 'click', 'keydown'];

/** What is heard of a change. A jump to another position, such as a new game, is silent. */
function soundsOf(before: GameView, { moves, history, end }: GameView, own?: Player): Sound[] {
  const added = history.slice(before.moves.length);
  if (before.end || !moves.startsWith(before.moves) || added.length > 2) return [];
  const sounds: Sound[] = added.map(({ player }) => player);
  if (end) sounds.push(!end.winner ? 'draw' : own && own !== end.winner ? 'loss' : 'win');
  return sounds;
}

/**
 * Sounds each stone and the end of the game. Without an `own` side, either side's win is a win.
 * It returns the switch for a board's `controls`, which sound.css styles.
 */
export function useSound(view: GameView, own?: Player): JSX.Element {
  const stored = useStored(SOUND);
  const { on } = stored.value;
  const heard = useRef(view);

  useLayoutEffect(() => {
    if (!on) return;
    for (const gesture of GESTURES) addEventListener(gesture, wake, true);
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, wake, true);
    };
  }, [on]);

  useLayoutEffect(() => {
    if (on) play(soundsOf(heard.current, view, own));
    heard.current = view;
  }, [view]);

  function toggle(): void {
    stored.update(() => ({ on: !on }));
    if (on) return;
    wake();
    play([1]);
  }

  return (
    <button
      type="button"
      class="sound-switch"
      role="switch"
      aria-checked={on}
      aria-label={t('board-sound')}
      title={t('board-sound')}
      data-action="sound"
      onClick={toggle}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 9.5h3.5L11 5v14l-4.5-4.5H3z" fill="currentColor" />
        <path d={on ? 'M15 9q2.5 3 0 6m3-9q5.5 6 0 12' : 'M16 9.5l5 5m0-5l-5 5'} />
      </svg>
    </button>
  );
}
