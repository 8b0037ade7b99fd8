import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  type Dealt,
  type Drill,
  type Learner,
  type NoDrill,
  type PuzzleSet,
  standing,
  type Wish,
} from '#wasm/puzzles';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { newCard, type Practice } from '../library/practice';
import { library, useLibrary } from '../library/store';
import { Side } from '../table/Table';
import { wishFromAddress, wishLink } from './address';
import { Chooser } from './Chooser';
import { Ratings } from './Ratings';
import { Solver } from './Solver';

const MS_PER_DAY = 86_400_000;
const QUOTED_LENGTH = 40;

interface Round {
  number: number;
  wish: Wish;
  dealt: Dealt;
  /** The learner's rating when it was dealt. */
  ratingBefore: number;
}

/** Days since 1970 by the learner's calendar. */
function dayOf(time: Date): number {
  return Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()) / MS_PER_DAY;
}

function learnerOf({ attempts, cards }: Practice): Learner {
  const returning = cards.map((card) => {
    return { question: card, day: dayOf(new Date(card.at)), streak: card.streak };
  });
  return { tries: [...attempts], returning, today: dayOf(new Date()) };
}

function deal(
  set: PuzzleSet,
  practice: Practice,
  number: number,
  wish: Wish,
  last?: string,
): Round {
  const learner = learnerOf(practice);
  const dealt = set.deal(learner, wish, last, Math.floor(Math.random() * 2 ** 32));
  // A reload, or a change of language, then shows the same puzzle.
  const isChosen = 'drill' in dealt && !wish.mode;
  const shown = isChosen ? { theme: wish.theme, id: dealt.drill.puzzle?.id ?? null } : wish;
  history.replaceState(null, '', wishLink(shown));
  return { number, wish, dealt, ratingBefore: standing(learner).rating };
}

function labelOf({ question, theme, returned }: Drill, { mode }: Wish): string {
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
    none: null,
  };
  const letters = [...(named[cause] ?? '').replace(/\p{C}/gu, '\ufffd')];
  const name = letters.slice(0, QUOTED_LENGTH).join('');
  return t(`puzzles-${cause}`, { name: letters.length > QUOTED_LENGTH ? `${name}…` : name });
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
  const [round, setRound] = useState(() => deal(set, opening, 0, wishFromAddress()));
  const { rating, due, waiting } = useMemo(() => standing(learnerOf(practice)), [practice]);
  const { number, wish, dealt } = round;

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

  function keepTry(solved: boolean): void {
    const { first_try, streak } = set.afterTry(learnerOf(practice), drill.question, solved);
    const attempts = first_try ? [{ ...first_try, at: new Date().toISOString() }] : [];
    const cards = streak === null ? [] : [newCard(drill.question, streak)];
    library.keep({ practice: { attempts, cards } });
  }

  async function next(): Promise<void> {
    // The last try may still be on its way into the library.
    const now = await library.practice();
    const mode = wish.mode === 'due' && standing(learnerOf(now)).due > 0 ? 'due' : null;
    setRound(deal(set, now, number + 1, { id: null, theme: wish.theme, mode }, drill.puzzle?.id));
  }

  return (
    <Solver
      key={number}
      set={set}
      drill={drill}
      label={labelOf(drill, wish)}
      lastKind={lastKind}
      onTry={keepTry}
      onNext={next}
      side={(feedback, over) => (
        <Side>
          {feedback}
          {notice}
          <Ratings rating={rating} change={rating - round.ratingBefore} drill={drill} over={over} />
          {choices}
        </Side>
      )}
    />
  );
}
