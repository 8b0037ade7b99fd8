import type { JSX } from 'preact';
import { t } from '../lib/messages';
import type { StorageProblem } from '../lib/stored';
import type { GameStore } from './store';

interface Props {
  /** Why the game on the board is not saved. */
  problem: StorageProblem | null;
  store: Pick<GameStore, 'unkept' | 'library'>;
  over: boolean;
}

/** What could not be saved, or else what the review is for. */
export function Notice({ problem, store, over }: Props): JSX.Element {
  const unkept = store.unkept.length > 0 ? store.library.problem : null;
  let text = over ? t('game-review-hint') : null;
  if (unkept) text = t(`game-unkept-${unkept}`);
  if (problem) text = t(`game-storage-${problem}`);
  return (
    <p
      class="game-notice"
      role="status"
      data-storage={problem ?? undefined}
      data-unkept={unkept ?? undefined}
    >
      {text}
    </p>
  );
}
