import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '#wasm/game';
import { PLAYERS } from '../board/types';
import { colour } from '../board/words';
import { t } from '../lib/messages';

interface Props {
  wins: readonly number[];
  draws: number;
  /** The player to move, or the winner. */
  featured: Player | null;
  /** Who sits there. */
  seat(player: Player): JSX.Element;
  /** Small controls, shown beside the number of draws. */
  children: ComponentChildren;
}

export function Scoreboard({ wins, draws, featured, seat, children }: Props): JSX.Element {
  return (
    <section class="series table-head" aria-label={t('game-series')}>
      <div class="series-rest">
        <span data-draws={draws}>{t('game-draws', { count: draws })}</span>
        {children}
      </div>
      {PLAYERS.map((player) => {
        const count = wins[player - 1] ?? 0;
        return (
          <div
            key={player}
            class={player === featured ? 'seat featured' : 'seat'}
            data-seat={player}
          >
            <span class={`stone stone-${player}`} role="img" aria-label={colour(player)} />
            {seat(player)}
            <span class="seat-wins" aria-hidden="true" data-wins={player}>
              {count}
            </span>
            <span class="visually-hidden">{t('game-wins', { count })}</span>
          </div>
        );
      })}
    </section>
  );
}
