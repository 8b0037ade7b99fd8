// The links that lead from one page to the next, worded alike on all of them.

import type { JSX } from 'preact';
import type { GameKind } from '#wasm/game';
import { lessonLink, pageLink, positionOn } from '../lib/links';
import { t } from '../lib/messages';

/** A site without a server has no page for a friend. */
const PAGE_OF: Record<GameKind, string> = {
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

interface Position {
  moves: string;
  /** How many of them only set up the board. */
  setup?: number | undefined;
}

/** `lines` are longer games, or other ones, to have at hand on the analysis board. */
export function AnalysisLink({ moves, setup, lines }: Position & { lines?: string }): JSX.Element {
  const href = pageLink('analysis', moves, setup) + (lines ? `#lines=${lines}` : '');
  return (
    <a class="button" data-action="analyse" href={href}>
      {t('board-to-analysis')}
    </a>
  );
}

/** Leads to a game against the computer in which the visitor has the side to move. */
export function PlayOnLink(props: Position & { level?: number | undefined }): JSX.Element {
  const { moves, setup, level } = props;
  const page = positionOn('computer', moves, setup);
  const href = level ? `${page}&level=${level}` : page;
  return (
    <a class="button" data-action="play-on" href={href}>
      {t('board-to-computer')}
    </a>
  );
}

/** What there is to do from a position: its own win or draw, one that was spoiled, or the winner's. */
type Finish = 'win' | 'draw' | 'spoiled' | 'other-side';

export function FinishLink(props: Position & { kind: Finish; primary?: boolean }): JSX.Element {
  const { moves, setup, kind, primary } = props;
  const href = positionOn('finish', moves, Math.min(setup ?? 0, moves.length));
  return (
    <a class={look(primary)} data-action="finish" data-finish={kind} href={href}>
      {t(`board-to-finish-${kind}`)}
    </a>
  );
}

export function ReviewLink({ href, primary }: { href: string; primary: boolean }): JSX.Element {
  return (
    <a class={look(primary)} data-action="review" href={href}>
      {t('board-to-review')}
    </a>
  );
}

/** Leads to another game of this kind. */
export function PlayLink(props: { kind?: GameKind | undefined; primary?: boolean }): JSX.Element {
  return (
    <a
      class={look(props.primary)}
      data-action="play"
      href={pageLink(PAGE_OF[props.kind ?? 'local'])}
    >
      {t('board-to-game')}
    </a>
  );
}
