import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { view } from '#wasm/game';
import type { Drill, PuzzleSet, Solving } from '#wasm/puzzles';
import { Board } from '../board/Board';
import { useEngine } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { focusTable } from '../lib/presses';
import { useDelay } from '../lib/useDelay';
import { useSequel } from '../reason/useSequel';
import { useSound } from '../table/useSound';
import { Feedback, type Setting } from './Feedback';
import { isOver, REPLY_MS, taskText } from './solving';
import { type Deed, retrace } from './steps';

interface Props {
  set: PuzzleSet;
  drill: Drill;
  setting: Setting;
  /** What had been done before the page was reloaded. */
  steps: string;
  /** Called with each move and hint, as `retrace` reads them. */
  onStep(step: string): void;
  /** Called once, with how the first try went. One with a hint is not solved. */
  onTry(solved: boolean, isHinted: boolean): void;
  /** Called at the end, with all that the learner did. */
  onOver(deeds: string): void;
  onNext(): void;
  /** What goes beside the board, given the card on this puzzle and whether the puzzle is over. */
  side(feedback: JSX.Element, over: boolean): JSX.Element;
}

export function Solver(props: Props): JSX.Element {
  const { set, drill, setting, onStep, onTry, onOver, onNext, side } = props;
  const { question } = drill;
  const [start] = useState(() => retrace(set, question, props.steps));
  const [solving, setSolving] = useState(start.solving);
  const [isRetry, setIsRetry] = useState(start.deeds[start.deeds.length - 1] === 'w');
  const stage = useMemo(() => set.judge(solving), [solving]);
  const { phase, board } = stage;
  // Two presses can come before the next drawing.
  const latest = useRef(solving);
  const firstTry = useRef<boolean | null>(start.deeds.every((deed) => deed === 'r') ? null : false);
  const deeds = useRef(start.deeds);
  const refutation = useEngine('tryMove', phase === 'wrong' ? board.moves : null);
  const [following, follow] = useSequel(`${phase} ${board.moves}`);

  function go(change: Partial<Solving>, deed?: Deed): void {
    latest.current = { ...latest.current, ...change };
    setSolving(latest.current);
    const reached = set.judge(latest.current).phase;
    if (deed) deeds.current.push(reached === 'wrong' && deed === 'r' ? 'w' : deed);
    if (isOver(reached)) onOver(deeds.current.join(''));
    if (
      firstTry.current !== null ||
      (deed !== 'h' && (reached === 'open' || reached === 'replying'))
    )
      return;
    firstTry.current = reached === 'solved';
    onTry(firstTry.current, deed === 'h');
  }

  function play(column: number): void {
    if (latest.current !== solving) return;
    setIsRetry(false);
    onStep(`${column}`);
    go({ played: solving.played + column, replied: false }, 'r');
  }

  function hint(): void {
    onStep('h');
    go({ hints: solving.hints + 1 }, 'h');
  }

  function retry(): void {
    if (latest.current !== solving) return;
    setIsRetry(true);
    go({ played: solving.played.slice(0, -1), replied: true });
    focusTable();
  }

  function giveUp(): void {
    go({ gave_up: true }, 's');
    focusTable();
  }

  // A turn's hints last until it is over, so they are still there after a wrong move.
  useDelay(phase === 'replying' && solving, REPLY_MS, () => go({ replied: true, hints: 0 }));

  const player = view(question.moves).turn ?? 1;
  const sound = useSound(board, player);
  const heading = (
    <h2 class="puzzle-task" data-task="">
      <span class={`stone stone-${player}`} />
      <span>{isOver(phase) ? t(`puzzles-heading-${phase}`) : taskText(drill)}</span>
    </h2>
  );
  const feedback = (
    <Feedback
      {...setting}
      drill={drill}
      stage={stage}
      goesOn={solving.played !== '' && !isRetry}
      missed={firstTry.current === false}
      refutation={refutation}
      hints={solving.hints}
      onHint={hint}
      onFollow={follow}
      onRetry={retry}
      onSolution={giveUp}
      onNext={onNext}
    />
  );

  return (
    <>
      <Board
        view={refutation.value?.reason.board ?? board}
        heading={heading}
        controls={sound}
        hooks={{ 'data-puzzle': drill.puzzle?.id ?? '', 'data-position': question.moves }}
        locked={phase !== 'open'}
        onPlay={play}
        {...following?.board}
      />
      {side(following?.card ?? feedback, isOver(phase))}
    </>
  );
}
