// How a review names its moves and players, and says a reason.

import type { ComponentChildren, JSX } from 'preact';
import type { GameRecord, GradedMove, Lesson, Player } from '#wasm/game';
import { LessonLink } from '../board/Links';
import { colour, seatText } from '../board/words';
import type { Answer } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { seatName } from '../library/games';
import { practiceLink } from '../puzzles/practiceLink';

export function moveName({ ply, played: { player, cell } }: GradedMove): string {
  return t('review-move', { ply, who: colour(player), cell });
}

/** What stands above the board, after a player's stone if it is about one. */
export function heading(player: Player | null, ...words: ComponentChildren[]): JSX.Element {
  return (
    <h2 class="review-heading">
      {player && <span class={`stone stone-${player}`} />}
      {words}
    </h2>
  );
}

/** Who wins with best play after a move. */
export function standing({ ahead }: GradedMove): string {
  return ahead ? t('review-ahead', { who: colour(ahead) }) : t('review-level');
}

/** The colour, which is what the coach calls a player, and who that was if the game is kept. */
export function playerName(player: Player, kept: GameRecord | undefined): string {
  if (!kept) return colour(player);
  const name = seatName(kept, player);
  return name === seatText(player) ? name : t('review-player', { colour: colour(player), name });
}

/** The coach's sentences, and a link to the lesson behind them. */
export function Said({ text, lesson }: { text: string; lesson: Lesson | null }): JSX.Element {
  return (
    <p data-reason="">
      {text} {lesson && <LessonLink lesson={lesson} />}
    </p>
  );
}

export function DrillLink(props: {
  player: Player;
  lesson: Lesson | null;
  primary?: boolean;
}): JSX.Element {
  const { player, lesson, primary } = props;
  return (
    <a
      class={primary ? 'button primary' : 'button'}
      href={practiceLink(lesson)}
      data-drill={player}
    >
      {t('review-drill')}
    </a>
  );
}

/** Stands in for an answer that has not come: a sign of work, or the failure and a way on. */
export function Waiting({ answer, text }: { answer: Answer<unknown>; text: string }): JSX.Element {
  return answer.failed ? (
    <div class="review-waiting" role="alert">
      <p>{t('review-failed')}</p>
      <button type="button" class="button primary" data-action="retry" onClick={answer.retry}>
        {t('review-retry')}
      </button>
    </div>
  ) : (
    <div class="review-waiting" role="status" data-working={answer.stalled ? 'stalled' : ''}>
      <p>{answer.stalled ? t('board-book-stalled') : text}</p>
      <progress aria-label={text} />
    </div>
  );
}
