import type { JSX } from 'preact';
import { useStepKeys } from '../board/useStepKeys';
import type { GameReport } from '../engine/client';
import { t } from '../lib/messages';
import { Graph } from './Graph';
import type { MoveReport } from './moves';

interface Props {
  report: GameReport;
  move: MoveReport;
  /** The arrows aim a move while the board has focus. */
  boardHasKeys: boolean;
  onGo(ply: number): void;
}

/** The graph between the buttons that step through the game, and the keys that do. */
export function Stepper({ report, move, boardHasKeys, onGo }: Props): JSX.Element {
  const { ply } = move;
  const last = report.moves.length;

  useStepKeys(
    (by) => onGo(ply + by),
    (target) => boardHasKeys && target.matches('.board *'),
  );

  const button = (name: string, to: number): JSX.Element => (
    <button
      type="button"
      class="button"
      data-action={name}
      aria-label={t(`review-${name}`)}
      aria-disabled={to < 1 || to > last}
      onClick={() => onGo(to)}
    />
  );

  return (
    <div class="stepper">
      {button('back', ply - 1)}
      <Graph report={report} move={move} onGo={onGo} />
      {button('forward', ply + 1)}
    </div>
  );
}
