import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Drill, type NoDrill, type PuzzleSet, standing, type Wish } from '#wasm/puzzles';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { useStored } from '../lib/stored';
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
import { dayInWords, useToday } from './days';
import { Ratings } from './Ratings';
import { RETIRED, Retire } from './Retire';
import { deal, dealFirst, type Round, showRound } from './round';
import { Solver } from './Solver';
import { STREAKS } from './streaks';

const QUOTED_LENGTH = 40;
/** The most deeds that a day's result keeps. */
const RESULT_LENGTH = 20;

const NEW_STREAK: Wish = { id: null, theme: null, mode: 'streak' };

const isDaily = ({ mode, id }: Wish): boolean => mode === 'daily' && !id;

function labelOf({ question, theme, returned }: Drill, round: Round, today: number): string {
  const { wish, before, day } = round;
  if (wish.mode === 'streak') return t('puzzles-streak-label', { number: before.length + 1 });
  if (question.puzzle === null) return t('puzzles-own');
  if (isDaily(wish))
    return day === today
      ? t('puzzles-mode-daily')
      : t('puzzles-daily-of', { date: dayInWords(day) });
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
  const streaks = useStored(STREAKS);
  const { ended } = streaks.value;
  const today = useToday();
  const [round, setRound] = useState(() => dealFirst(set, opening, ended));
  /** Counts the rounds, so that each starts afresh. */
  const [number, setNumber] = useState(0);
  const { rating, provisional, due, waiting } = useMemo(
    () => standing(learnerOf(practice)),
    [practice, today],
  );
  const { wish, dealt, before, day, isSolved } = round;
  const isStreak = wish.mode === 'streak';
  const isOutdated = isDaily(wish) && day !== today;
  const change = (part: Partial<Round>): void => setRound((now) => ({ ...now, ...part }));
  useLayoutEffect(() => markHeader(wish), [wish.mode]);
  useLayoutEffect(() => showRound(round), [round]);

  function begin(next: Round): void {
    setRound(next);
    setNumber((last) => last + 1);
  }

  const hasEndedElsewhere = isStreak && isSolved !== false && round.ended < ended;
  useLayoutEffect(() => {
    if (hasEndedElsewhere) begin(deal(set, practice, NEW_STREAK, [], ended));
  }, [hasEndedElsewhere]);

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
  const isRetired = card?.streak === RETIRED;
  const result = isDaily(wish) ? dailyResult(practice, day) : undefined;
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
    const cards = streak === null || isRetired ? [] : [newCard(drill.question, streak)];
    const isRecord = isStreak && solved && withThis.length > bestStreak(practice);
    keepLearnt({
      attempts,
      cards,
      milestones: isRecord ? [milestone('streak', `${withThis.length}`)] : [],
    });
    change({ isSolved: solved });
    if (isStreak && !solved) streaks.update((now) => ({ ended: now.ended + 1 }));
  }

  function finish(deeds: string): void {
    change({ steps: '' });
    if (!isDaily(wish)) return;
    // Another tab starts with a clean board, but the miss counts.
    const wasMissed = card?.streak === 0 && dayOf(new Date(card.at)) === day && /^r+$/.test(deeds);
    const marks = `${wasMissed ? 'w' : ''}${deeds}`.slice(-RESULT_LENGTH);
    keepLearnt({ milestones: [{ ...milestone('daily', dayName(day)), result: marks }] });
  }

  async function next(): Promise<void> {
    // The last try may still be on its way into the library.
    const now = await library.practice();
    const isDue = wish.mode === 'due' && standing(learnerOf(now)).due > 0;
    const mode = isStreak || isDue || isOutdated ? wish.mode : null;
    const solved = isSolved ? withThis : [];
    const recent = isStreak ? solved : withThis.slice(-1);
    begin(deal(set, now, { id: null, theme: wish.theme, mode }, recent, ended));
  }

  return (
    <Solver
      key={number}
      set={set}
      drill={drill}
      setting={{
        label: labelOf(drill, round, today),
        lastKind,
        streak: isStreak
          ? { solved: before.length + Number(isSolved === true), best: bestStreak(practice) }
          : null,
        isRated: practice.attempts.some(({ puzzle }) => puzzle === id),
        canReturn: !isRetired && problem !== 'unavailable',
        isOutdated,
      }}
      steps={round.steps}
      onStep={(step) => setRound((now) => ({ ...now, steps: now.steps + step }))}
      onTry={keepTry}
      onOver={finish}
      onNext={next}
      side={(feedback, over) => (
        <Sidebar>
          {id && result && <DailyResult day={day} today={today} id={id} deeds={result} />}
          {feedback}
          {drill.returned && card && <Retire key={number} card={card} />}
          {notice}
          <Ratings
            rating={rating}
            provisional={provisional}
            change={rating - round.ratingBefore}
            drill={drill}
            over={over}
            isStreak={isStreak}
          />
          {choices}
        </Sidebar>
      )}
    />
  );
}
