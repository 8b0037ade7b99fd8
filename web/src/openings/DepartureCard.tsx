// In a review: where Red left the strategy, and adding that line to what comes back.

import type { JSX } from 'preact';
import init, { Repertoire } from '#wasm/openings';
import { t } from '../lib/messages';
import { openingOf, studiesOf } from '../library/learning';
import { NO_PRACTICE } from '../library/practice';
import { library, useLibrary } from '../library/store';
import { ActionRow, Button } from '../table/Table';
import { wishLink } from './address';
import { fetchRepertoire } from './fetchRepertoire';

interface Props {
  strategy: Repertoire;
  moves: string;
  onGo(ply: number): void;
}

export async function loadStrategy(): Promise<Repertoire> {
  const [text] = await Promise.all([fetchRepertoire(1), init()]);
  return new Repertoire(text);
}

export function DepartureCard({ strategy, moves, onGo }: Props): JSX.Element | null {
  const read = async () => {
    const departure = strategy.departure(moves, studiesOf(await library.practice()));
    return { departure, problem: library.problem };
  };
  const found = useLibrary(read, moves);
  if (!found) return null;
  const { departure, problem } = found;
  const card = (body: JSX.Element): JSX.Element => (
    <section class="card stack" data-departure={departure?.ply ?? ''}>
      <h2>{t('review-strategy')}</h2>
      {body}
    </section>
  );
  if (!departure) return card(<p>{t('review-strategy-kept')}</p>);

  const { kind, ply, column, is_learnt, added } = departure;
  const standing = added ? (is_learnt ? 'learnt' : 'new') : problem ? 'unsaved' : 'added';
  const add = (): void =>
    library.keep({ practice: { ...NO_PRACTICE, openings: added ? [openingOf(added)] : [] } });
  return card(
    <>
      <p aria-live="polite">
        {t(`review-strategy-${kind}`, { ply, column })}{' '}
        <span data-standing={standing}>{t(`review-strategy-${standing}`)}</span>
      </p>
      <ActionRow>
        <Button action="to-departure" onPress={() => onGo(ply)}>
          {t('review-strategy-show')}
        </Button>
        {added ? (
          <Button action="add-line" onPress={add}>
            {t('review-strategy-add')}
          </Button>
        ) : (
          <a
            class="button"
            data-action="learn-line"
            href={`${wishLink({ side: 1 })}&pos=${departure.moves}`}
          >
            {t('review-strategy-learn')}
          </a>
        )}
      </ActionRow>
    </>,
  );
}
