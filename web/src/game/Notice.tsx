import type { JSX } from 'preact';
import { t } from '../lib/messages';
import type { StorageProblem } from '../lib/stored';

interface Props {
  /** Names the messages `CATALOGUE-storage-PROBLEM`. */
  catalogue: 'game' | 'friend';
  /** Why the game on the board, or the seat at it, is not saved. */
  problem: StorageProblem | null;
  /** Why a finished game is not in the library. */
  unkept: StorageProblem | null;
  reviewable: boolean;
}

/** What could not be saved, or else what the review is for. */
export function Notice({ catalogue, problem, unkept, reviewable }: Props): JSX.Element {
  let text = reviewable ? t('game-review-hint') : null;
  if (unkept) text = t(`game-unkept-${unkept}`);
  if (problem) text = t(`${catalogue}-storage-${problem}`);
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
