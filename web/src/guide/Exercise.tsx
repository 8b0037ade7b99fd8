import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type ExerciseView, exercise, type Remark } from '#wasm/study';
import { Board } from '../board/Board';
import { otherPlayer } from '../board/types';
import { colour } from '../board/words';
import { t } from '../lib/messages';
import { keepLearnt, milestone, namesOf } from '../library/learning';
import { library, useLibrary } from '../library/store';
import { Button } from '../table/Table';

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
  const wasSolved = useLibrary(async () =>
    namesOf(await library.practice(), 'exercise').includes(name),
  );
  const isSolved = progress.solved || wasSolved;
  useLayoutEffect(() => {
    if (progress.solved) keepLearnt({ milestones: [milestone('exercise', name)] });
  }, [progress.solved]);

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
      <div class="card exercise-feedback" data-solved={progress.solved ? '' : undefined}>
        <p role="status">
          {isSolved && (
            <strong class="exercise-badge">
              {t(progress.solved ? 'exercise-solved' : 'exercise-solved-before')}
            </strong>
          )}{' '}
          {text}
        </p>
        <Button action="restart" primary={!progress.board.turn} onPress={() => setMoves('')}>
          {t('exercise-restart')}
        </Button>
      </div>
    </>
  );
}
