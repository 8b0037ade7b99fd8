import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../lib/messages';
import { type Card, NO_PRACTICE, newCard } from '../library/practice';
import { library } from '../library/store';
import { Button } from '../table/Table';

/** A card with the longest streak counts as learnt, also after an older export is imported. */
export const RETIRED = 255;

const keep = (card: Card): void => library.keep({ practice: { ...NO_PRACTICE, cards: [card] } });

/** Takes a question out of what comes back, and puts it back. */
export function Retire({ card }: { card: Card }): JSX.Element {
  const [before, setBefore] = useState<Card | null>(null);
  const isRetired = card.streak === RETIRED;

  function toggle(): void {
    if (!isRetired) setBefore(card);
    keep(isRetired ? (before ?? newCard(card, 0)) : newCard(card, RETIRED));
  }

  return (
    <p class="puzzle-retire">
      <span role="status">{isRetired && t('puzzles-retired')}</span>
      <Button action={isRetired ? 'unretire' : 'retire'} quiet onPress={toggle}>
        {t(isRetired ? 'puzzles-unretire' : 'puzzles-retire')}
      </Button>
    </p>
  );
}
