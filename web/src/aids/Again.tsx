import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../lib/messages';
import { shield } from '../lib/presses';

/** The large button after a game that was not won. Its arrow says it without words. */
export function Again({ onPress }: { onPress(): void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  // It comes with the computer's move, so a finger may be on its way to what stood here.
  useLayoutEffect(() => {
    if (button.current) shield(button.current.getBoundingClientRect());
  }, []);
  return (
    <button
      type="button"
      class="button primary again"
      data-action="again"
      ref={button}
      onClick={onPress}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M20 14a8.2 8.2 0 1 1-1-6.3M20 3v5.5h-5.5" />
      </svg>
      {t('computer-again')}
    </button>
  );
}
