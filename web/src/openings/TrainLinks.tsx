import type { JSX } from 'preact';
import type { Player } from '#wasm/game';
import type { RepertoireMap } from '#wasm/openings';
import { PLAYERS } from '../board/types';
import { t } from '../lib/messages';
import { wishLink } from './address';

function standing(side: Player, map: RepertoireMap | undefined): JSX.Element {
  const { known = 0, due = 0, count = 0 } = map ?? {};
  const learnt = map ? t('openings-known', { known, count }) : t(`openings-about-${side}`);
  return (
    <small data-known={known} data-due={due}>
      {due > 0 ? t('openings-due', { count: due }) : learnt}
    </small>
  );
}

/** The way to each side's trainer, but for the `current` one. */
export function TrainLinks(props: {
  maps: RepertoireMap[];
  current?: Player | undefined;
}): JSX.Element {
  return (
    <nav class="actions train-links" aria-label={t('openings-train')}>
      {PLAYERS.filter((side) => side !== props.current).map((side) => (
        <a key={side} class="button" href={wishLink({ side })} data-train={side}>
          <span>
            <span class={`stone stone-${side}`} /> {t(`openings-train-${side}`)}
          </span>
          {standing(
            side,
            props.maps.find((map) => map.side === side),
          )}
        </a>
      ))}
    </nav>
  );
}
