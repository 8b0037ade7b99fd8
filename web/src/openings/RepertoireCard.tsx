// The map of one side's repertoire: what is known of each chapter, and the summit.

import type { JSX } from 'preact';
import type { RepertoireMap } from '#wasm/openings';
import { Bar } from '../lib/Bar';
import { t } from '../lib/messages';
import { SUMMITS, type Wish, wishLink } from './address';

interface Props {
  map: RepertoireMap;
  wish: Wish;
  /** Those that have been reached. */
  summits: string[];
}

const current = (isCurrent: boolean): 'true' | undefined => (isCurrent ? 'true' : undefined);

function Summits({ wish, summits }: Props): JSX.Element {
  return (
    <div class="stack">
      <h3>{t('openings-summit')}</h3>
      <div class="actions">
        {SUMMITS.map((summit) => (
          <a
            key={summit}
            class="button"
            href={wishLink({ side: 1, summit })}
            data-summit={summit}
            aria-current={current(summit === wish.summit)}
          >
            {t(`openings-summit-${summit}`)}
            {summits.includes(summit) && <small data-reached="">{t('openings-reached')}</small>}
          </a>
        ))}
      </div>
    </div>
  );
}

export function RepertoireCard(props: Props): JSX.Element {
  const { side, known, count, due, covered, chapters } = props.map;
  const { chapter, summit } = props.wish;
  return (
    <section class="card repertoire" data-map={side}>
      <h2 data-known={known} data-due={due}>
        {t('openings-known', { known, count })}
      </h2>
      <p data-covered={covered}>
        {t('openings-covered', { covered })}
        <Bar percent={covered} />
      </p>
      <ul>
        <li>
          <a href={wishLink({ side })} data-chapter="" aria-current={current(!chapter && !summit)}>
            <span>{t('openings-all-chapters')}</span>
            {due > 0 && <small>{t('openings-due', { count: due })}</small>}
          </a>
        </li>
        {chapters.map(({ id, stem, replies, ...figures }) => (
          <li key={id}>
            <a
              href={wishLink({ side, chapter: id })}
              data-chapter={id}
              aria-current={current(id === chapter)}
            >
              <span>
                {t(`openings-chapter-${id}`)}{' '}
                {side === 1 && (
                  <small>
                    {[...stem, replies.length > 2 ? '?' : [...replies].join('/')].join('-')}
                  </small>
                )}
              </span>
              <small>{t('openings-chapter-standing', figures)}</small>
              <Bar percent={(100 * figures.known) / figures.count} />
            </a>
          </li>
        ))}
      </ul>
      <small>{t(`openings-map-${side}`)}</small>
      {side === 1 && <Summits {...props} />}
    </section>
  );
}
