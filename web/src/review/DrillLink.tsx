import type { JSX } from 'preact';
import type { Player } from '../board/types';
import { parseFields } from '../lib/json';
import { t } from '../lib/messages';
import { wishLink } from '../puzzles/address';

interface Props {
  player: Player;
  lesson: string | null | undefined;
  primary?: boolean;
}

/** Leads to the lesson's own theme, or to mixed puzzles if the mistake has no lesson. */
export function DrillLink({ player, lesson, primary }: Props): JSX.Element {
  const themes = parseFields(document.getElementById('review')?.dataset.drills ?? '');
  const theme = lesson && themes?.[lesson];
  return (
    <a
      class={primary ? 'button primary' : 'button'}
      href={wishLink(typeof theme === 'string' ? { theme } : {})}
      data-drill={player}
    >
      {t('review-drill')}
    </a>
  );
}
