import type { JSX } from 'preact';
import type { Player } from '#wasm/game';
import type { SideStanding } from '#wasm/openings';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';

/** Each side as the address names it. */
export const SIDE_NAMES: Record<Player, string> = { 1: 'red', 2: 'yellow' };

const trainLink = (side: Player): string => `${pageLink('openings')}?train=${SIDE_NAMES[side]}`;

export function TrainLinks(props: {
  sides: SideStanding[];
  current: Player | undefined;
}): JSX.Element {
  return (
    <nav class="actions train-links" aria-label={t('openings-train')}>
      {props.sides.map(({ side, count, known, due }) => (
        <a
          key={side}
          class="button"
          href={trainLink(side)}
          data-train={side}
          aria-current={side === props.current ? 'true' : undefined}
        >
          <span>
            <span class={`stone stone-${side}`} /> {t(`openings-train-${side}`)}
          </span>
          <small data-known={known} data-due={due}>
            {due > 0 ? t('openings-due', { count: due }) : t('openings-known', { known, count })}
          </small>
        </a>
      ))}
    </nav>
  );
}
