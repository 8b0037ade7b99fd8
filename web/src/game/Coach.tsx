import type { JSX } from 'preact';
import type { AdviceView } from '#wasm/game';
import { t } from '../lib/messages';

const EITHER = new Intl.ListFormat(document.documentElement.lang, { type: 'disjunction' });

export function CoachSwitch({ on, onSwitch }: { on: boolean; onSwitch(): void }): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet coach-switch"
      role="switch"
      aria-checked={on}
      data-action="coach"
      onClick={onSwitch}
    >
      {t('game-coach')}
    </button>
  );
}

/** The coach's one sentence. The element is always there, so that a screen reader hears it fill. */
export function CoachNote({ advice }: { advice: AdviceView | null }): JSX.Element {
  return (
    <p class="note" aria-live="polite" data-coach={advice?.kind}>
      {advice &&
        t(`game-coach-${advice.kind}`, {
          cells: advice.cells.join(', '),
          columns: EITHER.format(advice.columns.map(String)),
        })}
    </p>
  );
}
