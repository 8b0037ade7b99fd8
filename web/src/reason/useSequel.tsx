// Following a reason up on the board: playing against its proof or plan, or stepping to where it shows.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ChallengeView, Sequel } from '#wasm/game';
import type { BoardProps } from '../board/Board';
import { otherPlayer } from '../board/types';
import { colour } from '../board/words';
import { type Answer, useEngine } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { focusTable } from '../lib/presses';
import { Button } from '../table/Table';

type Of<Kind> = Extract<Sequel, { kind: Kind }>;

/** What takes the place of the page's own board and card. */
interface Following {
  board: Pick<BoardProps, 'view' | 'locked' | 'heading' | 'onPlay'>;
  card: JSX.Element;
}

interface Progress {
  sequel: Sequel;
  /** The learner's columns in a challenge. */
  tries: number[];
  /** The board on show in a walk. */
  step: number;
}

interface Moves {
  start(sequel: Sequel): void;
  change(change: Partial<Progress>): void;
  leave(): void;
}

const whatOf = ({ challenge }: Of<'challenge'>): string => (challenge.plan ? 'plan' : 'proof');

export function SequelButton(props: {
  sequel: Sequel | null | undefined;
  primary?: boolean;
  onStart(sequel: Sequel): void;
}): JSX.Element | null {
  const { sequel, primary, onStart } = props;
  return sequel ? (
    <Button action={sequel.kind} primary={primary} onPress={() => onStart(sequel)}>
      {t(`reason-${sequel.kind}`, { what: sequel.kind === 'challenge' ? whatOf(sequel) : '' })}
    </Button>
  ) : null;
}

function card(kind: string, text: string, buttons: ComponentChildren, on: Moves): JSX.Element {
  return (
    <section class="card sequel" data-sequel={kind}>
      <p aria-live="polite">{text}</p>
      <div class="actions">
        {buttons}
        <Button action="leave" onPress={on.leave}>
          {t('reason-leave')}
        </Button>
      </div>
    </section>
  );
}

function walk({ steps, then }: Of<'walk'>, step: number, on: Moves): Following {
  const view = steps[step] ?? then.board;
  const isThere = step === steps.length;
  const last = view.history[view.history.length - 1];
  const stone = { who: colour(last?.player ?? 1), cell: last?.cell ?? '' };
  const stepTo = (name: string, to: number): JSX.Element => (
    <Button
      action={`walk-${name}`}
      primary={name === 'next'}
      disabled={to < 0}
      onPress={() => on.change({ step: to })}
    >
      {t(`reason-walk-${name}`)}
    </Button>
  );
  const buttons = (
    <>
      {stepTo('back', step - 1)}
      {isThere ? (
        <SequelButton sequel={then.sequel} onStart={on.start} />
      ) : (
        stepTo('next', step + 1)
      )}
      {!isThere && stepTo('end', steps.length)}
    </>
  );
  const heading = <h2>{t('reason-walk-heading', { step: step + 1, count: steps.length + 1 })}</h2>;
  const text = isThere ? then.text : t('reason-walk-stone', stone);
  return {
    board: { view, heading, locked: true, onPlay: () => undefined },
    card: card(isThere ? 'arrived' : 'walk', text, buttons, on),
  };
}

function duel(
  sequel: Of<'challenge'>,
  tries: number[],
  { board: view, answer }: ChallengeView,
  asked: Answer<ChallengeView>,
  on: Moves,
): Following {
  const { player, wins } = sequel.challenge;
  const names = {
    who: colour(player),
    learner: colour(otherPlayer(player)),
    what: whatOf(sequel),
  };
  const sentences = [
    answer && t(`reason-rule-${answer.rule}`, { ...names, cell: answer.cell }),
    view.end && t(view.end.winner ? 'reason-proof-won' : 'reason-proof-drew', names),
    !view.end && tries.length === 0 && t(wins ? 'reason-ask-win' : 'reason-ask-draw', names),
  ];
  const keep = (name: string, count: number): JSX.Element => (
    <Button
      action={name}
      primary={name === 'restart' && view.end !== null}
      disabled={tries.length === 0}
      onPress={() => on.change({ tries: tries.slice(0, count) })}
    >
      {t(`reason-${name}`)}
    </Button>
  );
  const heading = (
    <h2>
      <span class={`stone stone-${otherPlayer(player)}`} />
      {t('reason-challenge-heading', names)}
    </h2>
  );
  const buttons = (
    <>
      {keep('undo', -1)}
      {keep('restart', 0)}
    </>
  );
  const text = asked.failed ? t('reason-failed') : sentences.filter(Boolean).join(' ');
  const onPlay = (column: number): void => on.change({ tries: [...tries, column] });
  return {
    board: { view, heading, locked: !asked.value, onPlay },
    card: card(view.end ? 'over' : 'challenge', text, buttons, on),
  };
}

/** The sequel that was started at this `place` of a page. It ends when the place changes. */
export function useSequel(place: string): [Following | null, Moves['start']] {
  const [progress, setProgress] = useState<Progress | null>(null);
  useLayoutEffect(() => setProgress(null), [place]);
  const { sequel, tries = [], step = 0 } = progress ?? {};
  const challenge = sequel?.kind === 'challenge' ? sequel.challenge : null;
  const asked = useEngine('challenge', challenge && { challenge, tries });
  // The last board stays while the next is on its way.
  const seen = useRef<{ sequel: Sequel; view: ChallengeView } | null>(null);
  if (sequel && asked.value) seen.current = { sequel, view: asked.value };

  // The pressed button goes, so the keys move to the board.
  function begin(next: Progress | null): void {
    setProgress(next);
    focusTable();
    document.querySelector('.sidebar')?.scrollTo(0, 0);
    document.querySelector('.board')?.scrollIntoView({ block: 'nearest' });
  }
  const on: Moves = {
    start: (started) => begin({ sequel: started, tries: [], step: 0 }),
    change: (change) => setProgress(progress && { ...progress, ...change }),
    leave: () => begin(null),
  };
  if (sequel?.kind === 'walk') return [walk(sequel, step, on), on.start];
  const view = seen.current?.sequel === sequel ? seen.current?.view : null;
  return [sequel && view ? duel(sequel, tries, view, asked, on) : null, on.start];
}
