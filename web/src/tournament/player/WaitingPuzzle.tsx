// Puzzles for a player who waits. They lead to no other page, and count towards no rating.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import initPuzzles, { type Drill, PuzzleSet, type Solving } from '#wasm/puzzles';
import { Board } from '../../board/Board';
import { t } from '../../lib/messages';
import { useDelay } from '../../lib/useDelay';
import { learnerOf } from '../../library/learning';
import { NO_PRACTICE } from '../../library/practice';
import { fetchSet } from '../../puzzles/fetchSet';
import { isOver, REPLY_MS, taskText, UNTRIED } from '../../puzzles/solving';
import { ActionRow, Button, Sidebar } from '../../table/Table';

const RETRY_MS = 5000;

/** The set, once it has come. Until then a player simply waits without a puzzle. */
export function usePuzzleSet(): PuzzleSet | null {
  const [set, setSet] = useState<PuzzleSet | null>(null);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const load = (): unknown =>
      Promise.all([fetchSet(), initPuzzles()])
        .then(([bytes]) => setSet(new PuzzleSet(bytes)))
        .catch(() => {
          timer = setTimeout(load, RETRY_MS);
        });
    load();
    return () => clearTimeout(timer);
  }, []);
  return set;
}

interface Attempt {
  drill: Drill;
  solving: Solving;
  /** The ids of this puzzle and those before it. */
  seen: string[];
}

function deal(set: PuzzleSet, seen: string[]): Attempt {
  const wish = { id: null, theme: null, mode: null };
  const dealt = set.deal(learnerOf(NO_PRACTICE), wish, seen, Math.floor(Math.random() * 2 ** 32));
  if ('refused' in dealt) throw new Error(`No puzzle was dealt: ${dealt.refused}`);
  const { drill } = dealt;
  const solving = { question: drill.question, ...UNTRIED };
  return { drill, solving, seen: [...seen, drill.puzzle?.id ?? ''] };
}

interface Props {
  set: PuzzleSet;
  /** What the player is waiting for. */
  note: ComponentChildren;
  children: ComponentChildren;
}

export function WaitingPuzzle({ set, note, children }: Props): JSX.Element {
  const [attempt, setAttempt] = useState(() => deal(set, []));
  const { drill, solving, seen } = attempt;
  const { phase, board } = useMemo(() => set.judge(solving), [solving]);
  // Built on what was drawn, so that two presses before the next drawing count as one.
  const go = (change: Partial<Solving>): void =>
    setAttempt({ ...attempt, solving: { ...solving, ...change } });

  useDelay(phase === 'replying' && solving, REPLY_MS, () => go({ replied: true }));

  const task = taskText(drill);
  let status = isOver(phase) ? t(`puzzles-heading-${phase}`) : t('tournament-puzzle', { task });
  if (phase === 'wrong') status = t('tournament-puzzle-wrong');
  return (
    <>
      <Board
        view={board}
        status={status}
        locked={phase !== 'open'}
        hooks={{ 'data-puzzle': drill.puzzle?.id ?? '', 'data-phase': phase }}
        onPlay={(column) => go({ played: solving.played + column, replied: false })}
      />
      <Sidebar>
        {note}
        <ActionRow>
          {phase === 'wrong' && (
            <Button
              action="retry"
              primary
              onPress={() => go({ played: solving.played.slice(0, -1), replied: true })}
            >
              {t('puzzles-retry')}
            </Button>
          )}
          {isOver(phase) ? (
            <Button action="next" primary onPress={() => setAttempt(deal(set, seen))}>
              {t('puzzles-next')}
            </Button>
          ) : (
            <Button action="solution" onPress={() => go({ gave_up: true })}>
              {t('puzzles-solution')}
            </Button>
          )}
        </ActionRow>
        {children}
      </Sidebar>
    </>
  );
}
