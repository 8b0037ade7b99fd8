import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../board/types';
import { t } from '../lib/messages';
import { NAME_LIMIT } from '../lib/names';
import type { Series } from './series';

interface Props {
  series: Series;
  /** The player to move, or the winner. */
  featured: Player | null;
  onName(player: Player, name: string): void;
  onReset(): void;
  /** Further small controls, shown at the end of the last row. */
  children: ComponentChildren;
}

export function Scoreboard({ series, featured, onName, onReset, children }: Props): JSX.Element {
  const played = series.draws > 0 || series.people.some((person) => person.wins > 0);
  return (
    <section class="series" aria-label={t('game-series')}>
      {series.people.map(({ name, wins }, seat) => {
        const player = seat === 0 ? 1 : 2;
        return (
          <div key={player} class={player === featured ? 'seat featured' : 'seat'}>
            <span class={`stone stone-${player}`} />
            <label class="seat-name">
              <input
                type="text"
                value={name}
                maxLength={NAME_LIMIT}
                placeholder={t('board-player', { player })}
                aria-label={t('game-name', { player })}
                autocomplete="off"
                spellcheck={false}
                enterKeyHint="done"
                data-name={player}
                onInput={(event) => onName(player, event.currentTarget.value)}
                onKeyDown={(event) => {
                  if (event.key === 'Enter' && !event.isComposing) event.currentTarget.blur();
                }}
              />
              <span class="seat-order">{t(player === 1 ? 'game-first' : 'game-second')}</span>
            </label>
            <span class="seat-wins" aria-hidden="true" data-wins={player}>
              {wins}
            </span>
            <span class="visually-hidden">{t('game-wins', { count: wins })}</span>
          </div>
        );
      })}
      <p class="series-rest">
        <span data-draws={series.draws}>{t('game-draws', { count: series.draws })}</span>
        <button
          type="button"
          class="button quiet"
          data-action="reset-score"
          aria-disabled={!played}
          onClick={onReset}
        >
          {t('game-reset-score')}
        </button>
        {children}
      </p>
    </section>
  );
}
