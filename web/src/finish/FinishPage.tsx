import type { JSX } from 'preact';
import type { FinishGrade, FinishTask, FinishWish } from '#wasm/engine';
import { isGame, view } from '#wasm/game';
import { Board } from '../board/Board';
import { positionFromAddress } from '../engine/address';
import { ask, type CallOptions } from '../engine/client';
import { useAnswer } from '../engine/useAnswer';
import { lessonLink } from '../lib/links';
import { t } from '../lib/messages';
import { learnerOf } from '../library/learning';
import { type Practice, questionKey } from '../library/practice';
import { library, useLibrary } from '../library/store';
import { Retire } from '../puzzles/Retire';
import { Button, Sidebar } from '../table/Table';
import { nextLink } from './address';
import { finishedOf } from './attempt';
import { DealtFinish } from './DealtFinish';

const query = new URLSearchParams(location.search);
const grade = query.get('grade')?.trim().toLowerCase() ?? null;

type Dealt = { task: FinishTask; setup: number } | { error: string };

function deal(practice: Practice, wish: FinishWish, options?: CallOptions): Promise<FinishTask> {
  const finisher = { learner: learnerOf(practice), finished: finishedOf(practice) };
  return ask('dealFinish', { finisher, wish }, options);
}

async function dealInAddress(options: CallOptions): Promise<Dealt> {
  const reading = await positionFromAddress(isGame, options);
  if ('error' in reading) return { error: t('finish-bad-link', { cause: reading.error }) };
  if (view(reading.moves).end) return { error: t('finish-link-over') };
  const moves = reading.moves || (query.has('pos') ? '' : null);
  const wish = { moves, grade, after: query.get('after') };
  return { ...reading, task: await deal(await library.practice(), wish, options) };
}

function Grades({ grades }: { grades: FinishGrade[] }): JSX.Element {
  return (
    <nav class="finish-grades stack" aria-labelledby="grades">
      <h2 id="grades">{t('finish-grades')}</h2>
      <div class="finish-choices">
        {grades.map(({ name, done, count }) => (
          <a
            key={name}
            class="button"
            href={nextLink(name)}
            data-grade={name}
            aria-current={name === grade ? 'true' : undefined}
          >
            {name === 'draw' ? t('finish-goal-draw') : t('finish-grade', { marks: Number(name) })}{' '}
            <small>
              {done}/{count}
            </small>
          </a>
        ))}
      </div>
      <a href={lessonLink('routine')} data-lesson="routine">
        {t('finish-to-course')}
      </a>
    </nav>
  );
}

/** What depends on the library, and so changes as the learner goes on. */
function Standing({ task }: { task: FinishTask }): JSX.Element {
  const now = useLibrary(async () => {
    const practice = await library.practice();
    const wish = { moves: task.moves, grade: null, after: null };
    const { grades } = await deal(practice, wish).catch(() => task);
    return { cards: practice.cards, grades, problem: library.problem };
  });
  const key = task.returned && questionKey(task.returned);
  const card = now?.cards.find((each) => questionKey(each) === key);
  return (
    <>
      {card && <Retire card={card} />}
      {now?.problem && (
        <p class="table-notice" role="alert" data-storage={now.problem}>
          {t(`puzzles-storage-${now.problem}`)}
        </p>
      )}
      <Grades grades={(now ?? task).grades} />
    </>
  );
}

export function FinishPage(): JSX.Element {
  const { value: dealt, failed, retry } = useAnswer(dealInAddress, '');
  if (dealt && 'task' in dealt) {
    const { task, setup } = dealt;
    const chosen = task.grades.find(({ name }) => name === grade)?.name ?? null;
    return (
      <DealtFinish task={task} setup={setup} grade={chosen}>
        <Standing task={task} />
      </DealtFinish>
    );
  }
  if (dealt || failed) {
    return (
      <div class="card table-alone" role="alert" data-problem="">
        <p>{dealt?.error ?? t('finish-failed')}</p>
        {dealt ? (
          <a class="button primary" data-action="next" href={nextLink(null)}>
            {t('finish-other')}
          </a>
        ) : (
          <Button action="retry" primary onPress={retry}>
            {t('finish-reconnect')}
          </Button>
        )}
      </div>
    );
  }
  return (
    <>
      <Board view={view('')} status={t('finish-working')} locked onPlay={() => undefined} />
      <Sidebar>{null}</Sidebar>
    </>
  );
}
