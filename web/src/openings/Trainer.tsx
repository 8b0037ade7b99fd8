import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Player } from '#wasm/game';
import { afterAnswer, nextTraining, type Studies, type Training, train } from '#wasm/openings';
import { Board } from '../board/Board';
import { LessonLink, PlayLink, PlayOnLink } from '../board/Links';
import { otherPlayer, PLAYERS } from '../board/types';
import { colour } from '../board/words';
import { useEngine } from '../engine/useAnswer';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { focusTable } from '../lib/presses';
import { useDelay } from '../lib/useDelay';
import { keepLearnt, studiesOf } from '../library/learning';
import { library } from '../library/store';
import { SequelButton, useSequel } from '../reason/useSequel';
import { Button, Sidebar } from '../table/Table';
import { Talk } from '../table/Talk';
import { useSound } from '../table/useSound';

/** Long enough to see two moves and not one. */
const REPLY_MS = 450;

/** The level to try a line against. */
const OPPONENT = 4;

interface Props {
  /** Without one, both sides' due positions are asked, and nothing new. */
  side: Player | undefined;
  studies: Studies;
  links: ComponentChildren;
}

function nextFor(studies: Studies, side: Player | undefined): Training | undefined {
  if (side) return nextTraining(studies, side);
  return PLAYERS.map((each) => nextTraining(studies, each)).find((next) => next?.is_review);
}

export function Trainer(props: Props): JSX.Element {
  const { side, studies, links } = props;
  const [training, setTraining] = useState(() => nextFor(studies, side));

  async function next(): Promise<void> {
    // The last answer may still be on its way into the library.
    setTraining(nextFor(studiesOf(await library.practice()), side));
    focusTable();
  }

  if (training) return <Line {...props} training={training} onChange={setTraining} onNext={next} />;
  return (
    <div class="table-alone">
      <p class="card" data-phase="finished">
        {t(side ? 'openings-all-done' : 'openings-reviewed')}
      </p>
      <PlayLink kind="solo" />
      {links}
    </div>
  );
}

interface LineProps extends Props {
  training: Training;
  onChange(training: Training): void;
  onNext(): void;
}

function Line({ studies, links, training, onChange, onNext }: LineProps): JSX.Element {
  const { played, is_review } = training;
  const {
    phase,
    board,
    column,
    learner: side,
  } = useMemo(() => train(training, studies), [training]);
  const isAtPlan = phase === 'done' && !is_review;
  const tried = useEngine('tryMove', isAtPlan ? played : null);
  const reason = tried.value?.reason;
  const [following, follow] = useSequel(played);
  const sound = useSound(board, side);
  // Two presses can come before the next drawing, and only the first counts.
  const spent = useRef<Training | null>(null);

  function show(moves: string): void {
    spent.current = training;
    onChange({ ...training, played: moves });
  }

  function play(chosen: number): void {
    if (spent.current === training) return;
    const studied = afterAnswer({ ...training, played: played + chosen }, studies);
    const at = new Date().toISOString();
    if (studied) keepLearnt({ openings: [{ moves: studied.moves, at, streak: studied.streak }] });
    show(played + chosen);
  }

  useDelay(phase === 'replying' && training, REPLY_MS, () => show(played + column));

  function words(): ComponentChildren {
    if (phase === 'replying') return '';
    if (phase !== 'done') {
      const reply = { other: colour(otherPlayer(side)), column: Number(played.slice(-1)) };
      const follows = played && !is_review && (phase === 'teach' || phase === 'ask');
      return `${follows ? t('openings-replied', reply) : ''} ${t(`openings-${phase}`, { column: column ?? 0 })}`;
    }
    if (is_review) return <strong>{t('openings-right')}</strong>;
    return (
      <>
        <strong>{t('openings-line-ends')}</strong>{' '}
        <span data-ending={reason?.kind}>
          {(reason?.kind === 'key-lines' ? t('openings-key-lines') : reason?.text) ??
            t(tried.failed ? 'openings-failed' : 'openings-working')}
        </span>{' '}
        {reason?.lesson && <LessonLink lesson={reason.lesson} />}
      </>
    );
  }

  const again = (action: string, moves: string): JSX.Element => (
    <Button
      key={action}
      action={action}
      primary={action === 'again'}
      onPress={() => {
        show(moves);
        focusTable();
      }}
    >
      {t(`openings-${action}`)}
    </Button>
  );
  return (
    <>
      <Board
        view={reason?.board ?? board}
        heading={<h2>{t(`openings-train-${side}`)}</h2>}
        controls={sound}
        hooks={{ 'data-position': played }}
        locked={phase !== 'teach' && phase !== 'ask'}
        replyDue={phase === 'replying'}
        onPlay={play}
        {...following?.board}
      />
      <Sidebar>
        {following?.card ?? (
          <Talk
            phase={phase}
            learner={side}
            label={`${t('openings-turn', { who: colour(side) })} · ${t(is_review ? 'openings-review' : 'openings-new')}`}
            words={words()}
          >
            {(phase === 'wrong' || phase === 'other') && again('again', played.slice(0, -1))}
            {isAtPlan && again('repeat', '')}
            {phase === 'done' && (
              <Button key="next" action="next" primary onPress={onNext}>
                {t('openings-next')}
              </Button>
            )}
          </Talk>
        )}
        {isAtPlan && !following && (
          <div class="actions">
            <SequelButton sequel={reason?.sequel} onStart={follow} />
            <PlayOnLink moves={played.slice(0, -1)} level={OPPONENT} />
          </div>
        )}
        {links}
        <a class="button quiet" data-action="explore" href={pageLink('openings', played)}>
          {t('openings-explore')}
        </a>
      </Sidebar>
    </>
  );
}
