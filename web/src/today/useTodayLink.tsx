import type { JSX } from 'preact';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { hasPractice } from '../library/practice';
import { library, useLibrary } from '../library/store';

const hasKept = async (): Promise<boolean> =>
  (await library.count()) > 0 || hasPractice(await library.practice());

/** The way to Today, for whoever `hasPlayed` here before or has anything in the library. */
export function useTodayLink(hasPlayed: boolean): JSX.Element | null {
  const isKnown = useLibrary(hasKept);
  if (!hasPlayed && !isKnown) return null;
  return (
    <a class="button today-link" data-action="today" href={pageLink('today')}>
      {t('round-link')}
    </a>
  );
}
