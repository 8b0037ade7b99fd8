import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FinishTask, FinishView, Help } from '#wasm/engine';
import { Board } from '../board/Board';
import { AnalysisLink } from '../board/Links';
import { colour } from '../board/words';
import { t } from '../lib/messages';
import { SequelButton, useSequel } from '../reason/useSequel';
import { useRoutine } from '../routine/useRoutine';
import { Button, Sidebar } from '../table/Table';
import { Talk } from '../table/Talk';
import { useBoardPress } from '../table/useBoardPress';
import { useSound } from '../table/useSound';
import { nextLink, positionLink } from './address';
import { HELPS } from './attempt';
import { type Playing, useAttempt } from './useAttempt';
import { wordsOf } from './words';

interface Props {
  task: FinishTask;
  /** How many of its moves only set up the board. */
  setup: number;
  /** The grade that the learner has chosen. */
  grade: string | null;
  /** What stands under all else. */
  children: ComponentChildren;
}

function HelpSwitch({ attempt, setHelp }: Playing): JSX.Element {
  return (
    <fieldset class="finish-choices" aria-label={t('finish-help')}>
      {HELPS.map((help) => (
        <button
          key={help}
          type="button"
          class="button"
          data-help={help}
          aria-pressed={help === attempt.help}
          onClick={() => setHelp(help)}
        >
          {t(`finish-help-${help}`)}
        </button>
      ))}
    </fieldset>
  );
}

/** After a slip it is the same again, and else a step less, while there is one. */
function nextHelp({ attempt: { hasSlipped, help, helped } }: Playing): Help | undefined {
  return hasSlipped ? help : HELPS[HELPS.indexOf(helped ?? 'none') + 1];
}

function wayOn(playing: Playing, next: string): ComponentChildren {
  const help = nextHelp(playing);
  return (
    <>
      {help && (
        <Button key="again" action="again" primary onPress={() => playing.restart(help)}>
          {t(`finish-again-${playing.attempt.hasSlipped ? 'same' : help}`)}
        </Button>
      )}
      <a key="next" class={help ? 'button' : 'button primary'} data-action="next" href={next}>
        {t('finish-next')}
      </a>
    </>
  );
}

function trouble({ awaited, isCurrent }: Playing): string | null {
  if (awaited.failed) return t('finish-failed');
  if (awaited.stalled) return t('board-book-stalled');
  return awaited.slow && !isCurrent ? t('finish-working') : null;
}

function status({ phase, board }: FinishView): string {
  if (phase !== 'done') return t(`finish-status-${phase}`);
  return t(board.end?.winner ? 'finish-won' : 'finish-held');
}

export function Finishing({ task, setup, grade, children }: Props): JSX.Element {
  const playing = useAttempt(task, positionLink(task.moves, setup, grade));
  const { attempt, view, isCurrent, board, awaited } = playing;
  const phase = isCurrent && view ? view.phase : 'working';
  const sound = useSound(board, view?.learner);
  const [following, follow] = useSequel(board.moves);
  const [routineButton, routine] = useRoutine(view?.pointer?.step ?? null, attempt.help === 'told');
  // A win that was there when the page opened has had its cheer.
  const [opening] = useState(board.moves);
  const cheers = phase === 'done' && board.moves !== opening;
  useBoardPress(phase === 'slipped' && attempt, playing.takeBack);

  const label = view && (
    <>
      {t('finish-side', { who: colour(view.learner) })} · {t(`finish-goal-${view.goal}`)}
      {task.returned && ` · ${t('finish-returned')}`}
    </>
  );
  return (
    <>
      <Board
        view={board}
        setup={setup}
        status={view ? status(view) : t('finish-working')}
        heading={phase === 'slipped' && <span>{t('finish-status-slipped')}</span>}
        controls={sound}
        hooks={{
          'data-position': task.moves,
          ...(view?.pointer?.why === 'first' && { 'data-before-plan': '' }),
          ...(routine && phase !== 'done' && { 'data-with-routine': '' }),
          ...(cheers && { 'data-cheer': '' }),
        }}
        locked={phase !== 'open'}
        replyDue={phase === 'replying' || phase === 'working'}
        onPlay={playing.play}
        {...following?.board}
      />
      <Sidebar>
        {following?.card ?? (
          <Talk
            phase={phase}
            learner={view?.learner}
            label={label}
            words={trouble(playing) ?? (view && wordsOf(view, attempt))}
          >
            {phase === 'done' ? wayOn(playing, nextLink(grade, task.moves)) : routineButton}
            {(phase === 'slipped' || awaited.failed) && (
              <Button
                key="retry"
                action="retry"
                primary
                onPress={awaited.failed ? awaited.retry : playing.takeBack}
              >
                {t(awaited.failed ? 'finish-reconnect' : 'finish-retry')}
              </Button>
            )}
          </Talk>
        )}
        {phase !== 'done' && routine}
        {!following && <HelpSwitch {...playing} />}
        {!following && (
          <div class="actions">
            {attempt.helped === null ? (
              <SequelButton sequel={view?.sequel} onStart={follow} />
            ) : (
              <Button action="restart" onPress={() => playing.restart(attempt.help)}>
                {t('reason-restart')}
              </Button>
            )}
            <AnalysisLink moves={task.moves} setup={setup} lines={board.moves} />
          </div>
        )}
        {children}
      </Sidebar>
    </>
  );
}
