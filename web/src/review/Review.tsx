import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { view } from '#wasm/game';
import { Board } from '../board/Board';
import { type Scene, sceneOf } from '../board/scene';
import { explain, type GameReport } from '../engine/client';
import { useAnswer } from '../engine/useAnswer';
import { t } from '../lib/messages';
import type { KeptGame } from '../library/games';
import { MoveCard } from './MoveCard';
import { MoveSheet } from './MoveSheet';
import { judgement, moveName, playerName, reasonsOf } from './moves';
import { Practise } from './Practise';
import { Stepper } from './Stepper';
import { TryCard } from './TryCard';

type Step = { ply: number } & (
  | { trying: false; reason: number }
  | { trying: true; column: number | null; given: boolean }
);

interface Props {
  report: GameReport;
  /** The latest game on this device with these moves. */
  kept: KeptGame | undefined;
  /** What was assumed in reading the address. */
  note: string | null | undefined;
}

export function Review({ report, kept, note }: Props): JSX.Element {
  const opening = report.decided_at ?? report.moves.length;
  const [step, setStep] = useState<Step>({ ply: opening, trying: false, reason: 0 });
  const boardArea = useRef<HTMLDivElement>(null);
  const { ply } = step;
  const move = report.moves[ply - 1];
  const before = report.game.slice(0, ply - 1);
  const choices = useAnswer(explain, step.trying ? before : null);
  const choosing = step.trying && step.column === null;

  useLayoutEffect(() => {
    if (choosing) boardArea.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [choosing]);

  if (!move) throw new Error(`The game has no move ${ply}`);

  const go = (to: number): void =>
    setStep({ ply: Math.min(Math.max(to, 1), report.moves.length), trying: false, reason: 0 });
  const attempt = (column: number | null, given = false): void =>
    setStep({ ply, trying: true, column, given });

  function jump(to: number): void {
    go(to);
    boardArea.current?.scrollIntoView({ block: 'nearest' });
  }

  const reasons = reasonsOf(move.findings);
  const tried = choices.value?.columns.find(({ column }) => step.trying && column === step.column);
  let scene: Scene = { moves: before, marks: [] };
  if (!step.trying) scene = sceneOf(before, move, reasons[step.reason] ?? []);
  else if (step.column !== null) {
    const cell = view(before).columns[step.column - 1]?.landing ?? '';
    scene = sceneOf(before, { column: step.column, cell }, tried?.findings.slice(0, 1) ?? []);
  }
  const judged = judgement(move, report);

  return (
    <>
      <div class="review-board" ref={boardArea} data-ply={ply}>
        <h2 class="review-heading">
          <span class={`stone stone-${move.player}`} />
          {step.trying ? t('review-try-heading', { ply }) : moveName(move)}
          {!step.trying && judged && (
            <span class="judgement" data-judgement={judged}>
              {t(`review-judgement-${judged}`)}
            </span>
          )}
        </h2>
        <Board view={view(scene.moves)} marks={scene.marks} locked={!choosing} onPlay={attempt} />
      </div>
      <div class="review-side">
        <Stepper report={report} move={move} boardHasKeys={step.trying} onGo={go} />
        {step.trying ? (
          <TryCard
            move={move}
            before={before}
            column={step.column}
            given={step.given}
            choices={choices}
            onTry={attempt}
            onLeave={() => go(ply)}
          />
        ) : (
          <MoveCard
            report={report}
            move={move}
            mover={playerName(move.player, kept)}
            reasons={reasons}
            shown={step.reason}
            onShow={(reason) => setStep({ ply, trying: false, reason })}
            onTry={() => attempt(null)}
            onGo={go}
          />
        )}
        <Practise report={report} kept={kept} />
        <MoveSheet
          report={report}
          ply={ply}
          note={kept?.resigned ? t('review-resigned') : note}
          onGo={jump}
        />
      </div>
    </>
  );
}
