import type { JSX } from 'preact';
import type { Player } from '#wasm/game';
import { colour } from '../board/words';
import { t } from '../lib/messages';

/** Player 1's chances in percent, said of whoever has more. */
export function chancesText(chances: number): string {
  const [player, percent]: [Player, number] = chances < 50 ? [2, 100 - chances] : [1, chances];
  return t('reason-chances', { who: colour(player), percent });
}

/** The estimate, with the exact result beside it if that is said nowhere else. */
export function Outlook({ chances, exact }: { chances: number; exact?: string }): JSX.Element {
  return (
    <p class="small-print" data-chances={chances}>
      {chancesText(chances)} {exact}
    </p>
  );
}
