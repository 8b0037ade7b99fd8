import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { advanceRound, type Diary, today } from '#wasm/progress';
import { t } from '../lib/messages';
import { type Stored, useStored } from '../lib/stored';
import { dayOf } from '../library/learning';
import { library, useLibrary } from '../library/store';
import { fetchRepertoire, studiedSides } from '../openings/fetchRepertoire';
import { deal } from './dealing';
import { diaryOf } from './diary';
import { Record } from './Record';
import { RoundCard } from './RoundCard';
import { isDone, type KeptRound, keepRound, ROUND, roundOf } from './round';
import { TrendCard } from './TrendCard';
import { useDay } from './useDay';

/** Brings the day's round up to date, and deals it if there is none. */
async function updateRound(store: Stored<KeptRound>, diary: Diary, set: Uint8Array): Promise<void> {
  const day = diary.learner.today;
  const dealt = roundOf(store.refresh().value, day) ?? (await deal(diary, set));
  if (dayOf(new Date()) !== day) return;
  // Another tab may have dealt meanwhile, and the first round stands.
  const kept = store.refresh().value;
  const round = advanceRound(diary, roundOf(kept, day) ?? dealt, set);
  const isSeen = kept.isClosed || !document.hidden;
  keepRound(store, { round, isClosed: isSeen && round.parts.every(isDone) });
}

async function read() {
  const [practice, games] = await Promise.all([library.practice(), library.latest(Infinity)]);
  // Without its repertoire no opening can be trained, but all else can.
  const texts = studiedSides(practice).map((side) => fetchRepertoire(side).catch(() => ''));
  const diary = diaryOf(practice, games, await Promise.all(texts));
  return { practice, diary, standing: today(diary), problem: library.problem };
}

export function TodayPage({ set }: { set: Uint8Array }): JSX.Element | null {
  const store = useStored(ROUND);
  const day = useDay();
  const found = useLibrary(read, day);
  useLayoutEffect(() => {
    if (found?.diary.learner.today === day) void updateRound(store, found.diary, set);
  }, [found]);
  if (!found) return null;
  const { practice, diary, standing, problem } = found;
  const round = roundOf(store.value, day);
  if (!round) {
    return (
      <p class="card today-dealing" role="status">
        {t('today-dealing')}
      </p>
    );
  }
  return (
    <>
      {problem && (
        <p class="card" role="alert" data-storage={problem}>
          {t(`puzzles-storage-${problem}`)}
        </p>
      )}
      <RoundCard round={round} practice={practice} standing={standing} />
      {standing.trend && <TrendCard trend={standing.trend} />}
      <Record practice={practice} diary={diary} standing={standing} set={set} />
    </>
  );
}
