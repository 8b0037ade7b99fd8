import type { JSX } from 'preact';
import type { Player, Sequel, Slip, TriedMove } from '#wasm/game';
import { AnalysisLink } from '../board/Links';
import { colour } from '../board/words';
import type { Answer } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { SequelButton } from '../reason/useSequel';
import { Button } from '../table/Table';
import { DrillLink, Said, Waiting } from './words';

interface Props {
  player: Player;
  /** The slip to improve on, and the whole game that it was made in. */
  slip: Slip;
  game: string;
  setup: number;
  column: number | null;
  /** The column is the answer that the learner asked for. */
  given: boolean;
  tried: Answer<TriedMove>;
  onTry(column: number | null, given?: boolean): void;
  onFollow(sequel: Sequel): void;
  onLeave(): void;
}

/** The learner looks for a move that is no slip. */
export function TryCard(props: Props): JSX.Element {
  const { player, slip, game, setup, column, given, onTry, onLeave } = props;
  const tried = props.tried.value;
  const goal = slip.question.goal ?? 'longer';
  const missed = `missed-${tried?.was_lost ? 'sooner' : tried?.outcome}`;
  const verdict = given ? 'given' : tried?.kept ? 'kept' : missed;

  return (
    <section class="card review-card" data-try={tried ? (tried.kept ? 'kept' : 'missed') : 'open'}>
      <div aria-live="polite">
        {column === null && <p>{t(`review-ask-${goal}`, { who: colour(player) })}</p>}
        {column !== null && !tried && <Waiting answer={props.tried} text={t('review-checking')} />}
        {tried && (
          <>
            <p class="review-verdict">
              {t(`review-tried-${verdict}`, { column: tried.column, goal })}
            </p>
            <Said {...tried.reason} />
          </>
        )}
      </div>
      {tried && (tried.kept || tried.reason.sequel) && (
        <div class="actions">
          {tried.kept && <DrillLink player={player} lesson={slip.lesson} primary />}
          <SequelButton sequel={tried.reason.sequel} onStart={props.onFollow} />
        </div>
      )}
      <div class="actions">
        <Button
          action={column === null ? 'answer' : 'again'}
          primary={tried?.kept === false}
          onPress={() => (column === null ? onTry(slip.answer, true) : onTry(null))}
        >
          {t(column === null ? 'review-answer' : 'review-again')}
        </Button>
        <Button action="leave" onPress={onLeave}>
          {t('review-leave')}
        </Button>
        <AnalysisLink moves={slip.question.moves + (column ?? '')} setup={setup} lines={game} />
      </div>
    </section>
  );
}
