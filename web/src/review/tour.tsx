// The short walk through a game: one takeaway, a few moments, and then what to do about it.

import type { ComponentChildren, JSX } from 'preact';
import { type Frame, view } from '#wasm/game';
import { useStepKeys } from '../board/useStepKeys';
import { colour } from '../board/words';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import { Closing } from './Closing';
import { peopleOf, reviewOf } from './people';
import type { Reviewed, Screen } from './screen';
import { heading, playerName } from './words';

/** A frame's sentence, with each sign in it drawn as on the board and spoken as its cell. */
function sentence({ text, board }: Frame): ComponentChildren {
  const cells = board.scene.columns.flatMap((column) => column.cells);
  const marked: Record<string, string | undefined> = {
    '✓': cells.find((cell) => cell.better)?.name,
    '✕': cells.find((cell) => cell.marks.some(({ kind }) => kind === 'danger'))?.name,
  };
  // A sign stays on one line with the particle or the stop that follows it.
  return text.split(/([✓✕]\S*)/).map((part) => {
    const sign = part.charAt(0);
    if (!marked[sign]) return part;
    return (
      <span key={part} class="tour-word">
        <b data-tour-sign={sign} role="img" aria-label={marked[sign]}>
          {sign}
        </b>
        {part.slice(1)}
      </span>
    );
  });
}

function TourCard(props: {
  step: number;
  onStep(step: number): void;
  children: ComponentChildren;
}): JSX.Element {
  useStepKeys(
    (by) => props.onStep(props.step + by),
    () => false,
  );
  return <section class="card tour">{props.children}</section>;
}

export function tourScreen(reviewed: Reviewed): Screen {
  const { report, kept, place, go, jump, departure } = reviewed;
  const own = reviewOf(report, place.player);
  const { takeaway, stops, ply } = own.tour;
  const frames = stops.flatMap((stop) => stop.frames.map((frame) => ({ frame, stop })));
  const closing = frames.length + 1;
  const step = Math.min(place.step, closing);
  const { frame = takeaway, stop } = frames[step - 1] ?? {};
  const onStep = (to: number): void => go({ step: Math.min(Math.max(to, 0), closing) });
  const back = step > 0 && (
    <button
      type="button"
      class="button step-button"
      data-action="back"
      aria-label={t('review-previous')}
      onClick={() => onStep(step - 1)}
    />
  );
  const other = peopleOf(report, kept).find((each) => each !== own);
  const more = (
    <>
      {step === closing && departure?.matters && departure.card}
      <Button action="moves" quiet onPress={() => jump({ ply: stop?.ply ?? ply })}>
        {t('review-to-moves')}
      </Button>
      {step === closing && other && (
        <Button action="other-player" quiet onPress={() => jump({ player: other.player, step: 0 })}>
          {t('review-other-player', { who: colour(other.player) })}
        </Button>
      )}
    </>
  );
  const mover = <bdi data-mover="">{playerName(own.player, kept)}</bdi>;

  if (step === closing) {
    const board = own.question ? view(own.question.moves) : takeaway.board;
    const card = (
      <TourCard step={step} onStep={onStep}>
        <Closing {...reviewed} own={own} back={back} />
      </TourCard>
    );
    return { board: { view: board, heading: heading(own.player, mover) }, ply, card, more };
  }
  const title = stop
    ? heading(
        null,
        t(`review-stop-${stop.kind}`, { ply: stop.ply }),
        <small>{`${step}/${frames.length}`}</small>,
      )
    : heading(own.player, mover, own.question && <small>{t('review-ply', { ply })}</small>);
  const card = (
    <TourCard step={step} onStep={onStep}>
      <p aria-live="polite" data-takeaway={stop ? undefined : ''} data-moment={stop?.kind}>
        {sentence(frame)}
      </p>
      <div class="actions">
        {back}
        <Button action="next" primary once onPress={() => onStep(step + 1)}>
          {t(stop ? 'review-next' : 'review-show')}
        </Button>
      </div>
    </TourCard>
  );
  return { board: { view: frame.board, heading: title }, ply: stop?.ply ?? ply, card, more };
}
