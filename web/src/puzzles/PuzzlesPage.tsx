import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PuzzleSet } from '#wasm/puzzles';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { useStorage } from '../lib/stored';
import type { Practice } from '../library/practice';
import type { LibraryStore } from '../library/store';
import { showInAddress, type Wish, wishFromAddress } from './address';
import { Chooser } from './Chooser';
import { type Drill, deal, dueCards, waitingCount, withTry } from './drill';
import { Ratings } from './Ratings';
import { Solver } from './Solver';

interface Round {
  number: number;
  wish: Wish;
  /** Or why there is none. */
  drill: Drill | string;
  before: Practice;
}

function labelOf({ question, theme, returned }: Drill, { mode }: Wish): string {
  if (question.puzzle === null) return t('puzzles-own');
  if (mode === 'daily') return t('puzzles-mode-daily');
  if (returned) return t('puzzles-returned');
  return t(theme ? `puzzles-theme-${theme}` : 'puzzles-mode-mixed');
}

export function PuzzlesPage({ set, store }: { set: PuzzleSet; store: LibraryStore }): JSX.Element {
  const redraw = useStorage(store);
  // Saving clears the store's own word of damage, which should stay in sight.
  const [opening] = useState(() => store.refresh().problem);

  function start(number: number, wish: Wish, last?: string): Round {
    const before = store.refresh().value.practice;
    const drill = deal(set, before, wish, last);
    const chosen = typeof drill !== 'string' && !wish.mode;
    showInAddress(chosen ? { theme: wish.theme, id: drill.puzzle?.id } : wish);
    return { number, wish, drill, before };
  }

  const [{ number, wish, drill, before }, setRound] = useState(() => start(0, wishFromAddress()));
  const { practice } = store.value;
  const due = dueCards(practice).length;
  const waiting = waitingCount(practice);
  const problem = store.problem ?? (opening === 'damaged' ? opening : null);

  const notice = problem && (
    <p class="card puzzle-notice" role="alert" data-storage={problem}>
      {t(`puzzles-storage-${problem}`)}
    </p>
  );
  const choices = (
    <>
      <Chooser current={typeof drill === 'string' ? null : wish} due={due} />
      <p class="puzzle-note">
        {t('puzzles-estimates')} {waiting > 0 && `${t('puzzles-waiting', { count: waiting })} `}
        <a href={pageLink('games')}>{t('puzzles-backup')}</a>
      </p>
    </>
  );

  if (typeof drill === 'string') {
    return (
      <div class="puzzle-side puzzle-none">
        <p class="card" role="alert" data-problem="">
          {drill}
        </p>
        {notice}
        {choices}
      </div>
    );
  }

  const next = { theme: wish.theme, mode: wish.mode === 'due' && due > 0 ? 'due' : undefined };
  return (
    <Solver
      key={number}
      drill={drill}
      label={labelOf(drill, wish)}
      follows={number > 0}
      lastGame={store.value.games.at(-1)}
      onTry={(solved) => {
        store.practise((now) => withTry(now, drill, solved));
        redraw();
      }}
      onNext={() => setRound(start(number + 1, next, drill.puzzle?.id))}
      aside={(over) => (
        <>
          {notice}
          <Ratings practice={practice} before={before} puzzle={drill.puzzle} over={over} />
          {choices}
        </>
      )}
    />
  );
}
