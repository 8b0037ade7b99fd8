// What the computer page says beside the board: a hint, how the game ended, or why it is waiting.

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameView, HintView } from '#wasm/game';
import { Again } from '../aids/Again';
import type { Coach } from '../aids/useCoach';
import { LessonLink } from '../board/Links';
import { type Answer, useEngine } from '../engine/useAnswer';
import { placeOf, showInAddress } from '../lib/links';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import { type Ending, endingWords, stepAfter } from './ending';

const HINT_STEPS = ['idea', 'cells', 'move'] as const;
type HintStep = (typeof HINT_STEPS)[number];

export interface Hint {
  answer: Answer<HintView>;
  /** The step that has been asked for at this moment of the game. */
  step: HintStep | undefined;
  /** The board with that step's marks. */
  board: GameView | undefined;
  /** Whether `next` would do anything. */
  more: boolean;
  next(): void;
}

/** How far the hint had been asked for before a reload, and at which moment. */
function hintInPlace(): { moment: string | null; asked: number } {
  const asked = HINT_STEPS.indexOf(placeOf('hint') as HintStep) + 1;
  return { moment: placeOf('at'), asked };
}

/** The hint at one `moment` of a game. Null offers none, and another moment starts afresh. */
export function useHint(moment: string | null, moves: string): Hint {
  const [last, setLast] = useState(hintInPlace);
  const asked = moment !== null && last.moment === moment ? last.asked : 0;
  const answer = useEngine('hint', asked > 0 ? moves : null);
  const { value, failed } = answer;
  const step = HINT_STEPS[asked - 1];
  // A step that has not been seen cannot be skipped.
  const more = moment !== null && (!step || failed || (value !== null && step !== 'move'));
  const boards = { idea: undefined, cells: value?.cells_board, move: value?.move_board };

  function next(): void {
    const hint = HINT_STEPS[asked];
    if (failed) answer.retry();
    else if (more && hint) {
      setLast({ moment, asked: asked + 1 });
      showInAddress(location.pathname + location.search, { hint, at: moment });
    }
  }

  return { answer, step, board: step && boards[step], more, next };
}

/** Its words say what the next press gives away. */
export function HintButton({ hint: { answer, step, more, next } }: { hint: Hint }): JSX.Element {
  const following = step === 'idea' ? 'cells' : 'move';
  return (
    <Button action="hint" disabled={!more} onPress={next}>
      {t(`computer-hint-${answer.value ? following : 'idea'}`)}
    </Button>
  );
}

function hintText(
  { idea, cells, column, outcome, takes, avoids }: HintView,
  step: HintStep,
): string {
  const text = t(`computer-${step}-${idea ?? outcome}`, { cells: cells.join(', '), column });
  const marks = takes ? (avoids ? 'both' : 'take') : avoids ? 'avoid' : null;
  return step === 'cells' && marks ? `${text} ${t(`computer-marks-${marks}`)}` : text;
}

/** The ideas that do not themselves say why the move is best. */
const UNPROVED: HintView['idea'][] = [null, 'centre', 'makes-waiting-threat'];

/** The links to this position on other pages. */
interface Elsewhere {
  analysis: string;
  finish: string;
}

function wayOn({ idea, column, lesson }: HintView, links: Elsewhere): ComponentChildren {
  if (idea === 'plan') {
    return (
      <a data-action="finish" href={links.finish}>
        {t('board-to-finish-win')}
      </a>
    );
  }
  return UNPROVED.includes(idea) ? (
    <a data-action="why" href={`${links.analysis}#column=${column}`}>
      {t('computer-hint-why')}
    </a>
  ) : (
    lesson && <LessonLink lesson={lesson} />
  );
}

function hintWords(hint: HintView, step: HintStep, links: Elsewhere): JSX.Element {
  return (
    <span>
      {hintText(hint, step)} {step === 'move' && wayOn(hint, links)}
    </span>
  );
}

interface Props {
  reply: Answer<unknown>;
  hint: Hint;
  links: Elsewhere;
  /** What there is to say of the link that led here. */
  remark: string | null;
  coach: Coach;
  ending: Ending | null;
  onAgain(): void;
  onLevel(level: number): void;
}

function contents(props: Props): [kind: string, body: ComponentChildren] | [] {
  const { reply, hint, links, remark, coach, ending, onAgain, onLevel } = props;
  const withButton = (text: string, action: string, label: string, onPress: () => void) => (
    <>
      <span>{text}</span>
      <Button action={action} onPress={onPress}>
        {label}
      </Button>
    </>
  );
  if (reply.failed || hint.answer.failed) {
    const text = t(reply.failed ? 'computer-failed' : 'computer-hint-failed');
    const retry = reply.failed ? reply.retry : hint.next;
    return ['failed', withButton(text, 'retry', t('computer-retry'), retry)];
  }
  if (reply.stalled || hint.answer.stalled) return ['stalled', t('board-book-stalled')];
  if (hint.step && hint.answer.value)
    return [hint.step, hintWords(hint.answer.value, hint.step, links)];
  if (hint.step) return ['working', t('computer-hint-working')];
  if (remark) return ['link', remark];
  if (!ending) return coach.isOn ? ['advice', coach.words ?? t('computer-coach-calm')] : [];
  if (stepAfter(ending) === 'again') return ['again', <Again key="again" onPress={onAgain} />];
  return [ending.kind, endingWords(ending, onLevel)];
}

/** The one thing that the page has to say. The element stays, so a screen reader hears it fill. */
export function Note(props: Props): JSX.Element {
  const [kind, body] = contents(props);
  const isTrouble = kind === 'failed' || kind === 'stalled';
  return (
    <p class={isTrouble ? 'note trouble' : 'note'} aria-live="polite" data-coach={kind}>
      {body}
    </p>
  );
}
