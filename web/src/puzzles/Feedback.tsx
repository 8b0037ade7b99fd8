import type { JSX } from 'preact';
import { AnalysisLink, LessonLink, PlayLink } from '../board/Links';
import { moveText } from '../board/words';
import type { Answer } from '../engine/useAnswer';
import { t } from '../lib/messages';
import type { KeptGame } from '../library/games';
import { wishLink } from './address';
import type { Drill } from './drill';
import { isOver, type Refutation, type Stage, solution } from './solving';

interface Props {
  drill: Drill;
  label: string;
  stage: Stage;
  /** The first try has failed. */
  missed: boolean;
  refutation: Answer<Refutation>;
  lastGame: KeptGame | undefined;
  onRetry(): void;
  onSolution(): void;
  onNext(): void;
}

/** A verdict, if there is one, and a sentence or two after it. */
function wordsOf({ drill, stage, missed, refutation }: Props): [string, string] {
  const comesBack = missed ? t('puzzles-comes-back') : '';
  switch (stage.phase) {
    case 'open':
      if (stage.reply) return [t('puzzles-right'), t('puzzles-go-on', { column: stage.reply })];
      if (missed) return ['', t('puzzles-start-again')];
      return ['', t(drill.question.puzzle ? 'puzzles-start' : 'puzzles-start-own')];
    case 'replying':
      return [t('puzzles-right'), ''];
    case 'solved':
      return [t(missed ? 'puzzles-solved-late' : 'puzzles-solved'), comesBack];
    case 'wrong': {
      const { value, failed } = refutation;
      const id = value && value.outcome !== 'win' ? `wrong-${value.outcome}` : 'wrong';
      const reason = value?.reason ?? t(failed ? 'puzzles-no-reason' : 'puzzles-checking');
      return [t(`puzzles-${id}`, { column: stage.column }), reason];
    }
    case 'shown': {
      const [first, ...others] = stage.steps;
      const columns = others.map(({ column }) => column).join(', ');
      const sentences = [
        columns && t('puzzles-also', { columns }),
        first?.reply && t('puzzles-shown-line'),
        comesBack,
      ];
      const verdict = t('puzzles-shown', { column: first?.column ?? 0 });
      return [verdict, sentences.filter(Boolean).join(' ')];
    }
  }
}

/** How the puzzle is going, and the next step. */
export function Feedback(props: Props): JSX.Element {
  const { drill, label, stage, refutation } = props;
  const [verdict, text] = wordsOf(props);
  const over = isOver(stage);
  const button = (action: string, onPress: () => void, primary: boolean): JSX.Element => (
    <button
      key={action}
      type="button"
      class={primary ? 'button primary' : 'button'}
      data-action={action}
      disabled={stage.phase === 'replying'}
      // The rest of a double click lands on the button that has taken this one's place.
      onClick={(event) => event.detail < 2 && onPress()}
    >
      {t(`puzzles-${action}`)}
    </button>
  );
  return (
    <section class="card puzzle-card" data-phase={stage.phase}>
      <p class="puzzle-label">{label}</p>
      <div aria-live="polite">
        {verdict && <p class="puzzle-verdict">{verdict}</p>}
        {text && <p data-reason={refutation.value ? '' : undefined}>{text}</p>}
        {/* The board speaks only the last two moves of a jump. */}
        {stage.phase === 'shown' && stage.steps[0]?.reply && (
          <ol class="visually-hidden">
            {solution(stage).map((move) => (
              <li key={move.cell}>{moveText(move)}</li>
            ))}
          </ol>
        )}
        {over && drill.puzzle && (
          <p class="puzzle-themes">
            {t('puzzles-theme-was')}
            <a href={wishLink({ theme: drill.puzzle.theme })} data-theme={drill.puzzle.theme}>
              {t(`puzzles-theme-${drill.puzzle.theme}`)}
            </a>
            <LessonLink lesson={drill.puzzle.lesson} />
          </p>
        )}
      </div>
      <div class="puzzle-actions">
        {stage.phase === 'wrong' && button('retry', props.onRetry, true)}
        {over ? button('next', props.onNext, true) : button('solution', props.onSolution, false)}
        {over && <AnalysisLink moves={drill.question.moves} />}
        {over && <PlayLink like={props.lastGame} />}
      </div>
    </section>
  );
}
