import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { exercise, play, view } from '#wasm/game';
import { Board } from '../board/Board';
import { t } from '../lib/messages';
import { advise } from './advice';

/** A live board on which the learner plays both sides to build the named shape. */
export function Exercise({ name }: { name: string }): JSX.Element {
  const [game, setGame] = useState(() => view(''));
  const progress = exercise(name, game.moves);
  const { text, marks } = advise(name, progress, game);

  // Two presses may come before the next render, so each builds on the latest game.
  const onPlay = (column: number): void =>
    setGame((now) => (now.columns[column - 1]?.landing ? play(now.moves, column) : now));

  return (
    <>
      <div class="exercise-board">
        <Board view={game} marks={marks} onPlay={onPlay} />
      </div>
      <div class="exercise-feedback" data-solved={progress.solved ? '' : undefined}>
        <p role="status">
          {progress.solved && <strong class="exercise-badge">{t('exercise-solved')}</strong>} {text}
        </p>
        <button
          type="button"
          class={game.turn ? 'button' : 'button primary'}
          data-action="restart"
          onClick={() => setGame(view(''))}
        >
          {t('exercise-restart')}
        </button>
      </div>
    </>
  );
}
