import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { view } from '#wasm/game';
import { Board } from '../board/Board';
import { colour } from '../board/words';
import { useAnswer } from '../engine/useAnswer';
import { t } from '../lib/messages';
import type { KeptGame } from '../library/games';
import type { Drill } from './drill';
import { Feedback } from './Feedback';
import { isOver, played, refute, replied, type Stage, sceneAt } from './solving';

/** Long enough to see one's own stone, and for the last of some quick presses to pass. */
const REPLY_MS = 600;

interface Props {
  drill: Drill;
  /** What the learner is doing, in a few words. */
  label: string;
  /** It follows another drill, whose button had the focus. */
  follows: boolean;
  /** The way back to a game leads to another like it. */
  lastGame: KeptGame | undefined;
  /** Called once, with how the first try went. */
  onTry(solved: boolean): void;
  onNext(): void;
  /** The rest of the side column, given whether the puzzle is over. */
  aside(over: boolean): ComponentChildren;
}

export function Solver({
  drill,
  label,
  follows,
  lastGame,
  onTry,
  onNext,
  aside,
}: Props): JSX.Element {
  const { moves, goal } = drill.question;
  const [stage, setStage] = useState<Stage>({
    moves,
    steps: drill.steps,
    phase: 'open',
    reply: null,
  });
  // Two presses can come before the next drawing.
  const latest = useRef(stage);
  const firstTry = useRef<boolean | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const refutation = useAnswer(refute, stage.phase === 'wrong' ? stage.moves + stage.column : null);

  function go(to: Stage): void {
    latest.current = to;
    setStage(to);
    if (firstTry.current !== null || to.phase === 'open' || to.phase === 'replying') return;
    firstTry.current = to.phase === 'solved';
    onTry(firstTry.current);
  }

  // Not the board itself, where a second press of Enter would play a stone.
  const focusTask = (): void => heading.current?.focus();

  useLayoutEffect(() => {
    if (follows) focusTask();
  }, [follows]);

  useLayoutEffect(() => {
    if (stage.phase !== 'replying') return;
    const timer = setTimeout(() => go(replied(stage.moves, stage.step)), REPLY_MS);
    return () => clearTimeout(timer);
  }, [stage]);

  const player = view(moves).turn ?? 1;
  const task = t('puzzles-turn', {
    who: colour(player),
    task: t(`puzzles-task-${drill.theme ?? goal ?? 'best'}`),
  });
  const scene = refutation.value?.scene ?? sceneAt(stage);
  const here = { moves: stage.moves, steps: stage.steps };

  return (
    <>
      <div class="puzzle-board" data-puzzle={drill.puzzle?.id ?? ''} data-position={moves}>
        <h2 class="puzzle-task" ref={heading} tabIndex={-1} data-task="">
          <span class={`stone stone-${player}`} />
          <span>{isOver(stage) ? t(`puzzles-heading-${stage.phase}`) : task}</span>
        </h2>
        <Board
          view={view(scene.moves)}
          marks={scene.marks}
          locked={stage.phase !== 'open'}
          onPlay={(column) => latest.current.phase === 'open' && go(played(latest.current, column))}
        />
      </div>
      <div class="puzzle-side">
        <Feedback
          drill={drill}
          label={label}
          stage={stage}
          missed={firstTry.current === false}
          refutation={refutation}
          lastGame={lastGame}
          onRetry={() => {
            if (refutation.failed) refutation.retry();
            go({ ...here, phase: 'open', reply: null });
            focusTask();
          }}
          onSolution={() => {
            go({ ...here, phase: 'shown' });
            focusTask();
          }}
          onNext={onNext}
        />
        {aside(isOver(stage))}
      </div>
    </>
  );
}
