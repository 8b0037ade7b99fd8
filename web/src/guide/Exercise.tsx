import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type ExerciseView, exercise, type Remark } from '#wasm/study';
import { Board } from '../board/Board';
import { otherPlayer } from '../board/types';
import { colour } from '../board/words';
import { t } from '../lib/messages';

function sentence(name: string, { kind, player, cells }: Remark, progress: ExerciseView): string {
  const [first = '', second = ''] = cells;
  const needs = progress.steps
    .filter(({ needed }) => needed > 0)
    .map(({ column, needed }) => t('exercise-need', { column, count: needed }));
  return t(kind === 'hint' || kind === 'won' ? `exercise-${kind}-${name}` : `exercise-${kind}`, {
    player: colour(player),
    opponent: colour(otherPlayer(player)),
    cell: first,
    first,
    second,
    needs: needs.join(', '),
    heights: progress.steps.map(({ row }) => row).join(', '),
    count: progress.supports,
  });
}

/** A live board on which the learner plays both sides to build the named shape. */
export function Exercise({ name }: { name: string }): JSX.Element {
  const [moves, setMoves] = useState('');
  const progress = useMemo(() => exercise(name, moves), [name, moves]);
  const text = progress.remarks.map((remark) => sentence(name, remark, progress)).join(' ');

  // Two presses may come before the next render, so each builds on the latest game.
  const onPlay = (column: number): void =>
    setMoves((now) =>
      exercise(name, now).board.scene.columns[column - 1]?.landing ? now + column : now,
    );

  return (
    <>
      <div class="exercise-board">
        <Board view={progress.board} embedded onPlay={onPlay} />
      </div>
      <div class="exercise-feedback" data-solved={progress.solved ? '' : undefined}>
        <p role="status">
          {progress.solved && <strong class="exercise-badge">{t('exercise-solved')}</strong>} {text}
        </p>
        <button
          type="button"
          class={progress.board.turn ? 'button' : 'button primary'}
          data-action="restart"
          onClick={() => setMoves('')}
        >
          {t('exercise-restart')}
        </button>
      </div>
    </>
  );
}
