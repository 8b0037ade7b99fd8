// The links that lead from one page to the next, worded alike on all of them.

import type { JSX } from 'preact';
import { lessonLink, pageLink } from '../lib/links';
import { t } from '../lib/messages';
import type { KeptGame } from '../library/games';

/** A site without a server has no page for a friend. */
const PAGE_OF = {
  local: '',
  solo: 'computer',
  friend: 'api' in document.documentElement.dataset ? 'friend' : '',
};

const look = (primary?: boolean): string => (primary ? 'button primary' : 'button');

export function LessonLink({ lesson }: { lesson: string }): JSX.Element {
  return (
    <a class="lesson-link" href={lessonLink(lesson)} data-lesson={lesson}>
      {t('board-to-lesson')}
    </a>
  );
}

export function AnalysisLink({ moves }: { moves: string }): JSX.Element {
  return (
    <a class="button" data-action="analyse" href={pageLink('analysis', moves)}>
      {t('board-to-analysis')}
    </a>
  );
}

export function ReviewLink({ moves, primary }: { moves: string; primary: boolean }): JSX.Element {
  return (
    <a class={look(primary)} data-action="review" href={pageLink('review', moves)}>
      {t('board-to-review')}
    </a>
  );
}

/** Leads to another game of the same kind as `like`. */
export function PlayLink(props: { like?: KeptGame | undefined; primary?: boolean }): JSX.Element {
  const page = PAGE_OF[props.like?.kind ?? 'local'];
  return (
    <a class={look(props.primary)} data-action="play" href={pageLink(page)}>
      {t('board-to-game')}
    </a>
  );
}
