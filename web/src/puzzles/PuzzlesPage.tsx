import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Drill, type NoDrill, type PuzzleSet, standing, type Wish } from '#wasm/puzzles';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import {
  bestStreak,
  dailyResult,
  dayName,
  dayOf,
  keepLearnt,
  learnerOf,
  milestone,
} from '../library/learning';
import { newCard, type Practice, questionKey } from '../library/practice';
import { library, useLibrary } from '../library/store';
import { Sidebar } from '../table/Table';
import { Chooser } from './Chooser';
import { DailyResult } from './DailyResult';
import { Ratings } from './Ratings';
import { RETIRED, Retire } from './Retire';
import { deal, dealFirst, type Round, showStreak } from './round';
import { Solver } from './Solver';

const QUOTED_LENGTH = 40;
/** The most deeds that a day's result keeps. */
const RESULT_LENGTH = 20;

function labelOf({ question, theme, returned }: Drill, { wish: { mode }, before }: Round): string {
  if (mode === 'streak') return t('puzzles-streak-label', { number: before.length + 1 });
  if (question.puzzle === null) return t('puzzles-own');
  if (mode === 'daily') return t('puzzles-mode-daily');
  if (returned) return t('puzzles-returned');
  return t(theme ? `puzzles-theme-${theme}` : 'puzzles-mode-mixed');
}

function refusalText(cause: NoDrill, { id, theme, mode }: Wish): string {
  const named: Record<NoDrill, string | null> = {
    'unknown-id': id,
    'unknown-theme': theme,
    'unknown-mode': mode,
    'none-due': null,
    'only-finishes': null,
    none: null,
  };
  const letters = [...(named[cause] ?? '').replace(/\p{C}/gu, '\ufffd')];
  const name = letters.slice(0, QUOTED_LENGTH).join('');
  return t(`puzzles-${cause}`, { name: letters.length > QUOTED_LENGTH ? `${name}…` : name });
}

/** The header's links to this page differ only in their query, which the server does not look at. */
function markHeader({ mode }: Wish): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('.site-pages a')];
  for (const link of links.filter(({ pathname }) => pathname === links[0]?.pathname)) {
    if (new URLSearchParams(link.search).get('mode') === mode)
      link.setAttribute('aria-current', 'page');
    else link.removeAttribute('aria-current');
  }
}

async function readLibrary() {
  const [practice, [lastGame], unread] = await Promise.all([
    library.practice(),
    library.latest(1),
    library.unread(),
  ]);
  return { practice, lastKind: lastGame?.kind, problem: library.problem ?? unread.cause };
}

/** `opening` is the learner's progress when the page was opened. */
export function PuzzlesPage({ set, opening }: { set: PuzzleSet; opening: Practice }): JSX.Element {
  const { practice = opening, lastKind, problem } = useLibrary(readLibrary) ?? {};
  const [round, setRound] = useState(() => dealFirst(set, opening));
  const { rating, provisional, due, waiting } = useMemo(
    () => standing(learnerOf(practice)),
    [practice],
  );
  const { number, wish, dealt, before, day } = round;
  /** How the present puzzle's first try went, once it has had one. */
  const [tried, setTried] = useState<{ number: number; solved: boolean } | null>(null);
  const isSolved = tried?.number === number ? tried.solved : null;
  const isStreak = wish.mode === 'streak';
  useLayoutEffect(() => markHeader(wish), [wish.mode]);

  const isElsewhere = 'refused' in dealt && dealt.refused === 'only-finishes';
  useLayoutEffect(() => {
    if (isElsewhere) location.replace(pageLink('finish'));
  }, [isElsewhere]);

  const notice = problem && (
    <p class="card puzzle-notice" role="alert" data-storage={problem}>
      {t(`puzzles-storage-${problem}`)}
    </p>
  );
  const choices = (
    <>
      <Chooser current={'drill' in dealt ? wish : null} due={due} />
      <p class="puzzle-note">
        {t('puzzles-estimates')} {waiting > 0 && `${t('puzzles-waiting', { count: waiting })} `}
        <a href={pageLink('games')}>{t('puzzles-backup')}</a>
      </p>
    </>
  );

  if ('refused' in dealt) {
    return (
      <div class="table-alone">
        <p class="card" role="alert" data-problem="">
          {refusalText(dealt.refused, wish)}
        </p>
        {notice}
        {choices}
      </div>
    );
  }
  const { drill } = dealt;

  const id = drill.puzzle?.id;
  const card = practice.cards.find((each) => questionKey(each) === questionKey(drill.question));
  const result = wish.mode === 'daily' && !wish.id ? dailyResult(practice, day) : undefined;
  const withThis = id ? [...before, id] : before;

  function keepTry(solved: boolean, isHinted: boolean): void {
    const isRated = !isHinted && !isStreak;
    const { first_try, streak } = set.afterTry(
      learnerOf(practice),
      drill.question,
      solved,
      isRated,
    );
    const attempts = first_try ? [{ ...first_try, at: new Date().toISOString() }] : [];
    const isRetired = drill.returned && card?.streak === RETIRED;
    const cards = streak === null || isRetired ? [] : [newCard(drill.question, streak)];
    const isRecord = isStreak && solved && withThis.length > bestStreak(practice);
    keepLearnt({
      attempts,
      cards,
      milestones: isRecord ? [milestone('streak', `${withThis.length}`)] : [],
    });
    setTried({ number, solved });
    if (isStreak) showStreak(wish, solved ? withThis : []);
  }

  function keepDaily(deeds: string): void {
    if (wish.mode !== 'daily' || wish.id) return;
    // A reload wipes the board, but not the miss.
    const wasMissed = card?.streak === 0 && dayOf(new Date(card.at)) === day && /^r+$/.test(deeds);
    const marks = `${wasMissed ? 'w' : ''}${deeds}`.slice(-RESULT_LENGTH);
    keepLearnt({ milestones: [{ ...milestone('daily', dayName(day)), result: marks }] });
  }

  async function next(): Promise<void> {
    // The last try may still be on its way into the library.
    const now = await library.practice();
    const isDue = wish.mode === 'due' && standing(learnerOf(now)).due > 0;
    const mode = isStreak || isDue ? wish.mode : null;
    const solved = isSolved ? withThis : [];
    setRound(
      deal(
        set,
        now,
        number + 1,
        { id: null, theme: wish.theme, mode },
        isStreak ? solved : withThis.slice(-1),
      ),
    );
  }

  return (
    <Solver
      key={number}
      set={set}
      drill={drill}
      label={labelOf(drill, round)}
      lastKind={lastKind}
      streak={
        isStreak
          ? { solved: before.length + Number(isSolved === true), best: bestStreak(practice) }
          : null
      }
      onTry={keepTry}
      onOver={keepDaily}
      onNext={next}
      side={(feedback, over) => (
        <Sidebar>
          {id && result && <DailyResult day={day} id={id} deeds={result} />}
          {feedback}
          {drill.returned && card && <Retire key={number} card={card} />}
          {notice}
          <Ratings
            rating={rating}
            provisional={provisional}
            change={rating - round.ratingBefore}
            drill={drill}
            over={over}
          />
          {choices}
        </Sidebar>
      )}
    />
  );
}
