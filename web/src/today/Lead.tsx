// The way from a part of the day's round to the next, on the page where that part is done.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { advanceRound, type DayRound, type Task } from '#wasm/progress';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { type Stored, useStored } from '../lib/stored';
import { library, useLibrary } from '../library/store';
import { wishFromAddress } from '../puzzles/address';
import { fetchSet } from '../puzzles/fetchSet';
import { diaryOf } from './diary';
import { loadProgress } from './module';
import { isDone, type KeptRound, keepRound, ROUND, roundOf, taskLink } from './round';
import { useDay } from './useDay';

/** More games against the computer than anyone plays in a day. */
const LATEST_GAMES = 200;
const page = document.body.dataset.page;

/** What each page shows when the learner is between two things, and so free to go on. */
const AT_REST: Record<string, string> = {
  puzzles: '[data-phase="solved"], [data-phase="shown"]',
  learn: '[data-phase="finished"]',
  finish: '[data-phase="done"]',
  openings: '[data-phase="done"]',
  computer: '[data-action="review"]',
  review: '[data-practise], [data-try="kept"]',
};

/** Whether going on with this page does the task. */
function isServed(task: Task): boolean {
  const { mode, theme } = wishFromAddress();
  switch (task.kind) {
    case 'due':
      return page === 'puzzles' && mode === 'due';
    case 'drill':
      return page === 'puzzles' && mode === null && theme === task.theme;
    case 'openings':
      return page === 'openings' && new URLSearchParams(location.search).get('train') === 'due';
    case 'lesson':
    case 'finish':
    case 'game':
      return false;
  }
}

let set: Uint8Array | undefined;

async function advance(store: Stored<KeptRound>, day: number): Promise<void> {
  if (!roundOf(store.refresh().value, day)) return;
  if (page === 'puzzles') set ??= await fetchSet();
  const [practice, games] = await Promise.all([
    library.practice(),
    library.latest(LATEST_GAMES, 'solo'),
    loadProgress(),
  ]);
  const kept = store.refresh().value;
  const round = roundOf(kept, day);
  if (round)
    keepRound(store, { ...kept, round: advanceRound(diaryOf(practice, games), round, set) });
}

function wayOn({ parts }: DayRound): JSX.Element | null {
  const left = parts.filter((part) => !isDone(part));
  const here = left.find(({ task }) => isServed(task));
  if (here) {
    return (
      <p class="lead" data-lead="so-far">
        {t('round-so-far', { done: here.done, count: here.count })}
      </p>
    );
  }
  const [next] = left;
  if (!next) {
    return (
      <a class="lead button" data-lead="end" href={pageLink('today')}>
        {t('round-end')}
      </a>
    );
  }
  // Whoever has only looked at the round is left alone.
  if (left.length === parts.length) return null;
  return (
    <a class="lead button primary" data-lead="on" href={taskLink(next.task)}>
      {t('round-on', { kind: next.task.kind })}
    </a>
  );
}

export function Lead(): JSX.Element | null {
  const store = useStored(ROUND);
  const day = useDay();
  const [openedOn] = useState(day);
  const hasFailed = useLibrary(
    () =>
      advance(store, day).then(
        () => false,
        () => true,
      ),
    day,
  );
  const [isAtRest, setIsAtRest] = useState(false);
  useLayoutEffect(() => {
    const sign = AT_REST[page ?? ''];
    setIsAtRest(sign !== undefined && document.querySelector(sign) !== null);
  });
  const round = roundOf(store.value, day);
  if (!isAtRest || store.value.isClosed || !(round ?? roundOf(store.value, openedOn))) return null;
  if (round && !hasFailed) return wayOn(round);
  // Midnight has passed, or the module did not load. Today knows what is next.
  return (
    <a class="lead button" data-lead="today" href={pageLink('today')}>
      {t('round-link')}
    </a>
  );
}
