import type { JSX } from 'preact';
import type { Player } from '../board/types';
import { seatText } from '../board/words';
import { t } from '../lib/messages';
import { NAME_LIMIT } from '../lib/names';

interface Props {
  player: Player;
  name: string;
  onName(name: string): void;
}

/** A name on the scoreboard, which can be typed over. */
export function SeatName({ player, name, onName }: Props): JSX.Element {
  return (
    <label class="seat-name">
      <input
        type="text"
        value={name}
        maxLength={NAME_LIMIT}
        placeholder={t('board-player', { player })}
        aria-label={t('game-name', { seat: seatText(player) })}
        autocomplete="off"
        spellcheck={false}
        enterKeyHint="done"
        data-name={player}
        onInput={(event) => onName(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !event.isComposing) event.currentTarget.blur();
        }}
      />
      <span class="seat-order">{t(player === 1 ? 'game-first' : 'game-second')}</span>
    </label>
  );
}
