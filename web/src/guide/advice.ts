import type { ExerciseView, GameView } from '#wasm/game';
import { type Mark, otherPlayer, type Player } from '../board/types';
import { colour } from '../board/words';
import { t } from '../lib/messages';

type Three = NonNullable<ExerciseView['three']>;
type Staircase = NonNullable<ExerciseView['staircase']>;

/** What an exercise says, and what it draws on the board. */
export interface Advice {
  text: string;
  marks: Mark[];
}

function say(id: string, player: Player, args: Record<string, string | number> = {}): string {
  return t(`exercise-${id}`, {
    player: colour(player),
    opponent: colour(otherPlayer(player)),
    ...args,
  });
}

function aboutPlayableEnds({ player, playable, waiting, counter }: Three, game: GameView): string {
  const [first, second] = playable;
  const [cell] = counter;
  if (!first) return '';
  if (game.turn === player) {
    const lastEnd = !second && waiting.length === 0;
    return say(lastEnd ? 'other-end' : 'can-win', player, { cell: first });
  }
  if (cell) {
    return second ? say('outrun', player, { cell }) : say('can-win', otherPlayer(player), { cell });
  }
  if (second) return say('both-ends', player, { first, second });
  return say('must-block', player, { cell: first });
}

function aboutWaitingEnds({ player, waiting: [first, second] }: Three): string {
  if (!first) return '';
  if (second) return say('both-wait', player, { first, second });
  return say('one-waits', player, { cell: first });
}

/** With no end to play yet, the learner needs another next step. */
function whileWaiting({ player, playable, waiting, counter: [cell] }: Three): string {
  if (playable.length > 0) return '';
  if (waiting.length === 0) return t('exercise-both-blocked');
  return cell ? say('counter', player, { cell }) : t('exercise-try-under');
}

function aboutThree(three: Three, solved: boolean, game: GameView): Advice {
  const { player } = three;
  const mark = (cells: string[], kind: Mark['kind'], owner: Player): Mark[] =>
    cells.map((cell) => ({ cell, kind, player: owner, label: cell }));
  const marks = [
    ...mark(three.playable, 'threat', player),
    ...mark(three.waiting, 'waiting', player),
    ...mark(three.counter, 'threat', otherPlayer(player)),
  ];
  if (!solved) return { text: t('exercise-supported'), marks };
  const sentences = [aboutPlayableEnds(three, game), aboutWaitingEnds(three), whileWaiting(three)];
  return { text: sentences.filter(Boolean).join(' '), marks };
}

function aboutStaircase({ player, steps, supports }: Staircase, completed: boolean): Advice {
  if (completed) {
    const heights = steps.map(({ row }) => row).join(', ');
    return {
      text: say('won-diagonal', player, { heights, count: supports }),
      marks: steps.map(({ cell, row }) => ({ cell, kind: 'focus', label: String(row) })),
    };
  }
  const needs = steps
    .filter(({ needed }) => needed > 0)
    .map(({ column, needed }) => t('exercise-need', { column, count: needed }))
    .join(', ');
  return {
    text: say('plan', player, { needs }),
    marks: steps.map(({ cell, needed }) =>
      needed > 0 ? { cell, kind: 'ghost', player, label: `+${needed}` } : { cell, kind: 'focus' },
    ),
  };
}

function withoutShape(name: string, progress: ExerciseView, game: GameView): string {
  const diagonal = name === 'diagonal';
  if (game.turn) return t(diagonal && game.moves ? 'exercise-no-plan' : `exercise-hint-${name}`);
  if (!game.winner) return t('exercise-ended-draw');
  if (progress.completed) return say(`won-${name}`, game.winner);
  if (progress.solved) return say('ended-elsewhere', game.winner);
  return say(diagonal ? 'ended-straight' : 'ended-won', game.winner);
}

/** Puts the coach's judgement of an exercise into words and marks. */
export function advise(name: string, progress: ExerciseView, game: GameView): Advice {
  if (progress.three) return aboutThree(progress.three, progress.solved, game);
  if (progress.staircase) return aboutStaircase(progress.staircase, progress.completed);
  return { text: withoutShape(name, progress, game), marks: [] };
}
