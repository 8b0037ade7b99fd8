import type { JSX } from 'preact';
import type { Drill, GameKind, GameRecord, Sequel, SolvingView, TriedMove } from '#wasm/puzzles';
import { AnalysisLink, LessonLink, PlayLink } from '../board/Links';
import { moveText } from '../board/words';
import type { Answer } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { library, useLibrary } from '../library/store';
import { SequelButton } from '../reason/useSequel';
import { Button } from '../table/Table';
import { wishLink } from './address';
import { isOver, MOST_HINTS } from './solving';

/** How many puzzles of a streak are solved, and the most that ever were. */
export interface Streak {
  solved: number;
  best: number;
}

/** What the page knows of the puzzle, beyond its moves. */
export interface Setting {
  /** What the learner is doing, in a few words. */
  label: string;
  /** The way back to a game leads to another of this kind. */
  lastKind: GameKind | undefined;
  streak: Streak | null;
  /** A try at it has gone into the rating. */
  isRated: boolean;
  /** After a miss it will be asked again. */
  canReturn: boolean;
  /** It was the puzzle of an earlier day, so today's comes next. */
  isOutdated: boolean;
}

interface Props extends Setting {
  drill: Drill;
  stage: SolvingView;
  /** The learner's last move was right, and has been answered. */
  goesOn: boolean;
  /** The first try has failed. */
  missed: boolean;
  /** How many hints this turn has had. */
  hints: number;
  refutation: Answer<TriedMove>;
  onFollow(sequel: Sequel): void;
  onHint(): void;
  onRetry(): void;
  onSolution(): void;
  onNext(): void;
}

/** A verdict, if there is one, and a sentence or two after it. */
function wordsOf(props: Props): [string, string] {
  const { drill, stage, goesOn, missed, hints, streak, refutation } = props;
  const comesBack = missed && props.canReturn ? t('puzzles-comes-back') : '';
  const column = Number(stage.board.moves.slice(-1));
  switch (stage.phase) {
    case 'open':
      if (hints === MOST_HINTS) return ['', t('puzzles-hinted-move')];
      if (hints > 0) {
        const theme = drill.puzzle && t(`puzzles-theme-${drill.puzzle.theme}`);
        const unrated = theme && !props.isRated ? ` ${t('puzzles-hinted-unrated')}` : '';
        return [theme ? t('puzzles-hinted-theme', { theme }) : '', t('puzzles-hinted') + unrated];
      }
      if (goesOn) return [t('puzzles-right'), t('puzzles-go-on', { column })];
      if (missed) return ['', t('puzzles-start-again')];
      if (streak) return ['', t('puzzles-streak-start')];
      return ['', t(drill.question.puzzle ? 'puzzles-start' : 'puzzles-start-own')];
    case 'replying':
      return [t('puzzles-right'), ''];
    case 'solved':
      return [t(missed ? 'puzzles-solved-late' : 'puzzles-solved'), comesBack];
    case 'wrong': {
      const { value, failed, stalled } = refutation;
      const id =
        value && value.outcome !== 'win' && !value.was_lost ? `wrong-${value.outcome}` : 'wrong';
      const waiting = stalled ? 'board-book-stalled' : 'puzzles-checking';
      const reason = value?.reason.text ?? t(failed ? 'puzzles-no-reason' : waiting);
      return [t(`puzzles-${id}`), reason];
    }
    case 'shown': {
      const [first, reply] = stage.solution;
      const columns = stage.also.join(', ');
      const sentences = [
        columns && t('puzzles-also', { columns }),
        reply && t('puzzles-shown-line'),
        comesBack,
      ];
      const verdict = t('puzzles-shown', { column: first?.column ?? 0 });
      return [verdict, sentences.filter(Boolean).join(' ')];
    }
  }
}

/** How the puzzle is going, and the next step. */
export function Feedback(props: Props): JSX.Element {
  const { drill, label, stage, missed, hints, streak, refutation } = props;
  const [verdict, text] = wordsOf(props);
  const over = isOver(stage.phase);
  const lesson = refutation.value?.reason.lesson;
  const isStreakOver = streak !== null && missed;
  const button = (action: string, onPress: () => void, primary: boolean): JSX.Element => (
    <Button
      key={action}
      action={action}
      primary={primary}
      disabled={stage.phase === 'replying'}
      onPress={onPress}
    >
      {t(`puzzles-${action}`)}
    </Button>
  );
  return (
    <section class="card puzzle-card" data-phase={stage.phase}>
      <p class="puzzle-label">
        {label} <span data-goal={drill.objective}>{t(`puzzles-goal-${drill.objective}`)}</span>
      </p>
      <div aria-live="polite">
        {verdict && <p class="puzzle-verdict">{verdict}</p>}
        {text && (
          <p>
            <span data-reason={refutation.value ? '' : undefined}>{text}</span>{' '}
            {lesson && <LessonLink lesson={lesson} />}
          </p>
        )}
        {streak && (streak.solved > 0 || missed) && (
          <p class="puzzle-streak" data-streak={streak.solved}>
            {t(missed ? 'puzzles-streak-over' : 'puzzles-streak-count', { count: streak.solved })}{' '}
            {missed && streak.best > 0 && t('puzzles-streak-best', { count: streak.best })}
          </p>
        )}
        {/* The board speaks only the last two moves of a jump. */}
        {stage.solution.length > 1 && (
          <ol class="visually-hidden">
            {stage.solution.map((move) => (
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
            {drill.puzzle.lesson && <LessonLink lesson={drill.puzzle.lesson} />}
          </p>
        )}
      </div>
      <div class="actions">
        {stage.phase === 'wrong' && !streak && button('retry', props.onRetry, true)}
        {!over && stage.phase !== 'wrong' && !streak && (
          <Button
            action="hint"
            once
            disabled={stage.phase === 'replying' || hints === MOST_HINTS}
            onPress={props.onHint}
          >
            {t(hints > 0 ? 'puzzles-hint-more' : 'puzzles-hint')}
          </Button>
        )}
        {!over && button('solution', props.onSolution, false)}
        {isStreakOver
          ? button('restart', props.onNext, true)
          : over && button(props.isOutdated ? 'to-daily' : 'next', props.onNext, true)}
        <SequelButton sequel={refutation.value?.reason.sequel} onStart={props.onFollow} />
        {over && <Analyse moves={drill.question.moves} />}
        {over && <PlayLink kind={props.lastKind} />}
      </div>
    </section>
  );
}

/** A mistake that comes back may be from a game that began on a set-up board. */
function Analyse({ moves }: { moves: string }): JSX.Element {
  const isSource = (game: GameRecord): boolean =>
    game.setup !== undefined && game.setup <= moves.length && game.moves.startsWith(moves);
  const source = useLibrary(() => library.latest(1, 'solo', isSource), moves);
  return <AnalysisLink moves={moves} setup={source?.[0]?.setup} />;
}
