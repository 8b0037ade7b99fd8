// Chooses what to train, and keeps it as the page's place.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Player } from '#wasm/game';
import type { Deed, Repertoire, Studies, Training, TrainingView } from '#wasm/openings';
import { PlayLink } from '../board/Links';
import { pageLink, placeOf, showInAddress } from '../lib/links';
import { t } from '../lib/messages';
import { returnToBoard } from '../lib/presses';
import { keepLearnt, openingOf, studiesOf } from '../library/learning';
import { library } from '../library/store';
import { type Session, sessionInPlace, type Wish, wishLink } from './address';
import { Line } from './Line';
import { LineFinish } from './LineFinish';

interface Props {
  wish: Wish;
  /** A game that the first line is to go through. */
  from: string;
  repertoires: Map<Player, Repertoire>;
  studies: Studies;
  isSaving: boolean;
  /** What stands under all else. */
  children: ComponentChildren;
}

/** What both halves of a line are given: its moves, and then its finish. */
export interface Trained {
  training: Training;
  view: TrainingView;
  /** Whether what is missed can be stored, and so will come back. */
  isSaving: boolean;
  act(deed: Deed): void;
  change(training: Partial<Training>): void;
  next(): void;
  children: ComponentChildren;
}

const SUMMIT: Training = { kind: 'summit', line: '', played: '', is_told: false };

/** What is due comes before what is new, unless a chapter has been chosen. */
function nextSession({ wish, repertoires }: Props, studies: Studies, from = ''): Session | null {
  if (wish.summit) return { side: 1, training: SUMMIT };
  for (const [side, repertoire] of repertoires) {
    if ((wish.side ?? side) !== side) continue;
    const training =
      (from && repertoire.lineThrough(studies, from)) ||
      (!wish.chapter && repertoire.nextDue(studies)) ||
      (wish.side && repertoire.nextLine(studies, wish.chapter));
    if (training) return { side, training };
  }
  return null;
}

export function Trainer(props: Props): JSX.Element {
  const { wish, repertoires, studies, isSaving, children } = props;
  const viewOf = (session: Session | null): TrainingView | undefined =>
    session ? repertoires.get(session.side)?.train(session.training, studies) : undefined;
  const [kept] = useState(() => [sessionInPlace()].find(viewOf));
  const [session, setSession] = useState(() => kept ?? nextSession(props, studies, props.from));
  /** The go at the plan, as text: empty as it begins, and null until then. */
  const [attempt, setAttempt] = useState(kept ? placeOf('attempt') : null);
  const view = useMemo(() => viewOf(session), [session]);
  // Two presses can come before the next drawing, and only the first counts.
  const spent = useRef<Session | null>(null);

  useLayoutEffect(() => {
    const place = session && { session: JSON.stringify(session), ...(attempt && { attempt }) };
    showInAddress(wishLink(wish), place ?? {});
  }, [session, attempt]);

  function begin(other: Session | null): void {
    spent.current = null;
    setSession(other);
    setAttempt(null);
    returnToBoard();
  }

  if (!session || !view) {
    return (
      <div class="table-alone">
        <p class="card" data-phase="finished">
          {t(`openings-${wish.chapter ? 'chapter-done' : wish.side ? 'all-done' : 'reviewed'}`)}
        </p>
        {wish.chapter ? (
          <a class="button primary" data-action="next" href={wishLink({ side: wish.side })}>
            {t('openings-go-on')}
          </a>
        ) : (
          <PlayLink kind="solo" />
        )}
        {children}
      </div>
    );
  }

  const { side, training } = session;
  const trained: Trained = {
    training,
    view,
    isSaving,
    act(deed) {
      const step = spent.current !== session && repertoires.get(side)?.act(training, studies, deed);
      if (!step) return;
      spent.current = session;
      if (step.studied) keepLearnt({ openings: [openingOf(step.studied)] });
      setSession({ side, training: step.training });
    },
    change: (changed) => begin({ side, training: { ...training, ...changed } }),
    // The last answer may still be on its way into the library.
    next: async () => begin(nextSession(props, studiesOf(await library.practice()))),
    children: (
      <>
        {children}
        <a class="button quiet" data-action="explore" href={pageLink('openings', training.played)}>
          {t('openings-explore')}
        </a>
      </>
    ),
  };
  if (view.plan && attempt !== null) {
    return <LineFinish {...trained} plan={view.plan} onAttempt={setAttempt} />;
  }
  return <Line {...trained} onFinish={() => setAttempt('')} />;
}
