import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type GameRecord, type ReviewView, view } from '#wasm/game';
import { Board } from '../board/Board';
import { useEngine } from '../engine/useAnswer';
import { placeOf, showInAddress } from '../lib/links';
import { t } from '../lib/messages';
import { focusTable } from '../lib/presses';
import { useSequel } from '../reason/useSequel';
import { Sidebar } from '../table/Table';
import { Stepper } from './Graph';
import { MoveCard } from './MoveCard';
import { MoveSheet } from './MoveSheet';
import { openingPly } from './opening';
import { Practise } from './Practise';
import { Story } from './Story';
import { TryCard } from './TryCard';
import { useDeparture } from './useDeparture';
import { moveName } from './words';

type Step = { ply: number } & (
  | { trying: false; reason: number }
  | { trying: true; column: number | null; given: boolean }
);

interface Props {
  report: ReviewView;
  /** This game's record, if it is kept on this device. */
  kept: GameRecord | undefined;
  /** How many of its moves only set up the board. */
  setup: number;
  /** News that must be seen at once, such as a game that is waiting. */
  news: ComponentChildren;
  /** What can wait until the move's reason has been read. */
  notes: ComponentChildren;
}

export function Review({ report, kept, setup, news, notes }: Props): JSX.Element {
  const first = report.moves[0]?.ply ?? 1;
  const at = (ply: number): Step => {
    const within = Math.min(Math.max(Math.round(ply), first), report.game.length);
    return { ply: within, trying: false, reason: 0 };
  };
  const opening = openingPly(report, kept);
  const [step, setStep] = useState(() => at(Number(placeOf('ply')) || opening));
  const { ply } = step;
  const move = report.moves[ply - first];
  if (!move) throw new Error(`The game has no move ${ply}`);

  const before = report.game.slice(0, ply - 1);
  const moves = before + (step.trying ? (step.column ?? '') : move.played.column);
  const choosing = step.trying && step.column === null;
  const tried = useEngine('tryMove', step.trying && !choosing ? moves : null);
  const plain = useMemo(() => view(moves), [moves]);
  const deep = useEngine('deepenMove', move.slip?.is_shallow ? before + move.played.column : null);
  const reasons = deep.value ?? move.reasons;
  const reason = step.trying ? tried.value?.reason : reasons[step.reason];
  const [following, follow] = useSequel(JSON.stringify(step));

  useLayoutEffect(
    () =>
      showInAddress(location.href.replace(/#ply=.*/, ''), ply === opening ? {} : { ply: `${ply}` }),
    [ply],
  );
  useLayoutEffect(() => {
    if (choosing) focusTable();
  }, [choosing]);

  const go = (to: number): void => setStep(at(to));
  const attempt = (column: number | null, given = false): void =>
    setStep({ ply, trying: true, column, given });

  function jump(to: number): void {
    go(to);
    document.querySelector('.board')?.scrollIntoView({ block: 'nearest' });
  }

  const departure = useDeparture(report, kept, jump);
  const judgement = step.trying ? undefined : move.judgement;
  const heading = (
    <h2 class="review-heading">
      <span class={`stone stone-${move.played.player}`} />
      {step.trying ? t('review-try-heading', { ply }) : moveName(move)}
      {judgement && (
        <span class="judgement" data-judgement={judgement}>
          {t(`review-judgement-${judgement}`)}
        </span>
      )}
    </h2>
  );

  return (
    <>
      <Board
        view={reason?.board ?? plain}
        setup={setup}
        heading={heading}
        hooks={{ 'data-ply': ply }}
        locked={!choosing}
        onPlay={attempt}
        {...following?.board}
      />
      <Sidebar>
        {news}
        <Stepper
          report={report}
          move={move}
          boardHasKeys={step.trying || following !== null}
          onGo={go}
        />
        {following?.card ??
          (step.trying && move.slip ? (
            <TryCard
              player={move.played.player}
              slip={move.slip}
              game={report.game}
              setup={setup}
              column={step.column}
              given={step.given}
              tried={tried}
              onTry={attempt}
              onFollow={follow}
              onLeave={() => go(ply)}
            />
          ) : (
            <MoveCard
              report={report}
              move={move}
              kept={kept}
              setup={setup}
              reasons={reasons}
              deep={deep}
              shown={step.trying ? 0 : step.reason}
              onShow={(shown) => setStep({ ply, trying: false, reason: shown })}
              onTry={() => attempt(null)}
              onFollow={follow}
              onGo={go}
            />
          ))}
        {notes}
        {departure?.matters && departure.card}
        <Story report={report} ply={ply} mindsTheory={departure?.matters} onGo={jump} />
        <Practise report={report} kept={kept} setup={setup} />
        {!departure?.matters && departure?.card}
        <MoveSheet report={report} ply={ply} onGo={jump} />
      </Sidebar>
    </>
  );
}
