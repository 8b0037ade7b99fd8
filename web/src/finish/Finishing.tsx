import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FinishView } from '#wasm/engine';
import { Board } from '../board/Board';
import { AnalysisLink } from '../board/Links';
import { t } from '../lib/messages';
import { SequelButton, useSequel } from '../reason/useSequel';
import { useRoutine } from '../routine/useRoutine';
import { Button, Sidebar } from '../table/Table';
import { Talk } from '../table/Talk';
import { useBoardPress } from '../table/useBoardPress';
import { useSound } from '../table/useSound';
import { HELPS } from './attempt';
import { type Assignment, type Playing, useAttempt } from './useAttempt';
import { wordsOf } from './words';

interface Props {
  assignment: Assignment;
  /** How many of its moves only set up the board. */
  setup: number;
  label(view: FinishView): string;
  /** What to say once the game is over, and the ways on. */
  ending(playing: Playing): [words: string, buttons: ComponentChildren];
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

function trouble({ awaited, isCurrent }: Playing): string | null {
  if (awaited.failed) return t('finish-failed');
  if (awaited.stalled) return t('board-book-stalled');
  return awaited.slow && !isCurrent ? t('finish-working') : null;
}

/** The board says whose turn it is, since the view is a stone behind while the engine works. */
function status({ view, isCurrent, board }: Playing): string {
  if (!view) return t('finish-working');
  if (isCurrent && view.phase === 'slipped') return t('finish-status-slipped');
  if (board.end) return t(board.end.winner ? 'finish-won' : 'finish-held');
  return t(board.turn === view.learner ? 'finish-status-open' : 'finish-status-replying');
}

export function Finishing({ assignment, setup, label, ending, children }: Props): JSX.Element {
  const playing = useAttempt(assignment);
  const { attempt, view, isCurrent, board, awaited } = playing;
  const phase = isCurrent && view ? view.phase : 'working';
  const sound = useSound(board, view?.learner);
  const [following, follow] = useSequel(board.moves);
  const [routineButton, routine] = useRoutine(view?.pointer?.step ?? null, attempt.help === 'told');
  // A win that was there when the page opened has had its cheer.
  const [opening] = useState(board.moves);
  const cheers = phase === 'done' && board.moves !== opening;
  useBoardPress(phase === 'slipped' && attempt, playing.takeBack);

  const mayRetry = phase === 'slipped' || (phase === 'open' && view?.has_left_plan);
  const isFromMemory = assignment.plan && attempt.help === 'none' && phase !== 'done' && !mayRetry;
  const [closing, waysOn] = ending(playing);
  return (
    <>
      <Board
        view={board}
        setup={setup}
        status={status(playing)}
        heading={phase === 'slipped' && <span>{t('finish-status-slipped')}</span>}
        controls={sound}
        hooks={{
          'data-position': assignment.moves,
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
            label={view && label(view)}
            words={trouble(playing) ?? (view && wordsOf(view, attempt, closing))}
          >
            {phase === 'done' ? waysOn : routineButton}
            {isFromMemory && (
              <Button key="show" action="show" onPress={() => playing.setHelp('marks')}>
                {t('finish-show')}
              </Button>
            )}
            {(mayRetry || awaited.failed) && (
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
            <AnalysisLink moves={assignment.moves} setup={setup} lines={board.moves} />
          </div>
        )}
        {children}
      </Sidebar>
    </>
  );
}
