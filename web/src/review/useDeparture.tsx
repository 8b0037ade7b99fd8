import type { JSX } from 'preact';
import type { GameRecord, ReviewView } from '#wasm/game';
import { useAnswer } from '../engine/useAnswer';
import { seatOf } from '../library/games';

/** The card on Red's strategy, for whoever played Red from the empty board. No one else fetches it. */
export function useDeparture(
  report: ReviewView,
  kept: GameRecord | undefined,
  onGo: (ply: number) => void,
): JSX.Element | null {
  const isWanted = report.moves[0]?.ply === 1 && (!kept || seatOf(kept, 1).kind === 'person');
  async function load() {
    const { DepartureCard, loadStrategy } = await import('../openings/DepartureCard');
    return { DepartureCard, strategy: await loadStrategy() };
  }
  const loaded = useAnswer(load, isWanted ? '' : null).value;
  return (
    loaded && <loaded.DepartureCard strategy={loaded.strategy} moves={report.game} onGo={onGo} />
  );
}
