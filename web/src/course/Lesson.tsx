import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Unit } from '#wasm/course';
import { useHand } from '../aids/useHand';
import { useVoice } from '../aids/useVoice';
import { Board } from '../board/Board';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { focusTable } from '../lib/presses';
import { wishLink } from '../puzzles/address';
import { useRoutine } from '../routine/useRoutine';
import { Button, Sidebar } from '../table/Table';
import { Talk } from '../table/Talk';
import { useSound } from '../table/useSound';
import { NextLink } from './Contents';
import { placeIn, showPlace } from './place';
import { keepStep } from './steps';
import { useStep } from './useStep';
import { unitTitle } from './words';

export interface UnitProps {
  unit: Unit;
  /** The id of what follows it in the course. */
  next: string | undefined;
  /** It is in the first part, where a hand shows the way. */
  isFirstPart: boolean;
  notice: ComponentChildren;
  onDone(): void;
}

export function ContentsLink(): JSX.Element {
  return (
    <a class="button quiet" data-action="contents" href={pageLink('learn')}>
      {t('course-list')}
    </a>
  );
}

function PractiseLink({ theme, finishes }: Unit): JSX.Element {
  const page = finishes ? 'finish' : theme ? 'puzzles' : 'openings';
  return (
    <a
      class="button quiet"
      data-action="practise"
      href={theme ? wishLink({ theme }) : pageLink(page)}
    >
      {t(`course-to-${page}`)}
    </a>
  );
}

export function Lesson({ unit, next, isFirstPart, notice, onDone }: UnitProps): JSX.Element {
  const [opening] = useState(() => placeIn(unit.id));
  const [index, setIndex] = useState(opening.step);
  const [isFinished, setIsFinished] = useState(opening.isFinished);
  const step = useStep(unit.id, index, opening.played);
  const { view } = step;
  const sound = useSound(view.board, view.learner);
  const [routineButton, routine] = useRoutine(view.pointer?.step ?? null, true);
  const voice = useVoice();
  useHand(isFirstPart ? (isFinished ? { action: 'next-lesson' } : step.target) : null);
  const isDone = index + 1 === view.count && view.phase === 'done';

  // A reload on the last step's answer is not another day's work.
  const isDoneBefore = useRef(isDone && unit.done);
  useLayoutEffect(() => {
    if (isDone && !isDoneBefore.current) onDone();
    isDoneBefore.current = false;
  }, [isDone]);

  useLayoutEffect(() => keepStep(unit.id, isDone ? 0 : index), [index, isDone]);
  useLayoutEffect(
    () => showPlace(unit.id, { step: index, played: step.played, isFinished }),
    [index, step.played, isFinished],
  );

  function go(to: number): void {
    if (to === view.count) setIsFinished(true);
    else setIndex(to);
    focusTable();
    document.querySelector('.board')?.scrollIntoView({ block: 'nearest' });
  }

  const label = (
    <>
      {view.phase !== 'look' && !isFinished && <span>{step.label}</span>}
      <span
        class="lesson-steps"
        role="img"
        aria-label={t('course-step', { step: index + 1, count: view.count })}
      >
        {Array.from({ length: view.count }, (_, each) => (
          <i
            key={each}
            class={
              each < index || (each === index && view.phase === 'done')
                ? 'past'
                : each === index
                  ? 'now'
                  : undefined
            }
          />
        ))}
      </span>
    </>
  );
  const goesOn = view.phase === 'look' || view.phase === 'done';
  return (
    <>
      <Board
        view={step.board}
        heading={
          <h2>
            {view.phase !== 'look' && <span class={`stone stone-${view.learner}`} />}
            {unitTitle(unit.id)}
          </h2>
        }
        controls={[voice, sound]}
        hooks={{ 'data-lesson': unit.id, 'data-step': index + 1 }}
        locked={view.phase !== 'open'}
        replyDue={view.phase === 'replying'}
        onPlay={step.play}
        {...step.following?.board}
      />
      <Sidebar>
        {isFinished ? (
          <Talk
            phase="finished"
            label={label}
            words={
              <>
                <strong class="lesson-cheer">{t('course-finished')}</strong>{' '}
                {t(`course-${unit.id}-tip`)}
              </>
            }
          >
            <NextLink next={next} />
          </Talk>
        ) : (
          (step.following?.card ?? (
            <Talk
              phase={view.phase}
              label={label}
              learner={view.phase === 'look' ? undefined : view.learner}
              words={step.words}
            >
              {index > 0 && (
                <Button key="back" action="back" quiet once onPress={() => go(index - 1)}>
                  {t('course-back')}
                </Button>
              )}
              {unit.finishes &&
                (view.phase === 'open' || view.phase === 'replying') &&
                routineButton}
              {step.buttons}
              {goesOn && (
                <Button key="next" action="next" primary once onPress={() => go(index + 1)}>
                  {t('course-next')}
                </Button>
              )}
            </Talk>
          ))
        )}
        {unit.finishes && !isFinished && routine}
        {isFinished && (
          <div class="actions">
            <PractiseLink {...unit} />
            <ContentsLink />
          </div>
        )}
        {notice}
      </Sidebar>
    </>
  );
}
