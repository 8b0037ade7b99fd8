import type { JSX } from 'preact';
import type { GameRecord, ReviewView } from '#wasm/game';
import { useAnswer } from '../engine/useAnswer';
import { TOP_LEVEL } from '../lib/schema';
import { seatOf } from '../library/games';
import { library } from '../library/store';

/**
 * The card on Red's strategy, for whoever played Red from the empty board. No one else fetches it.
 * It `matters` to someone who is learning the strategy, or who took on perfect play.
 */
export function useDeparture(
  report: ReviewView,
  kept: GameRecord | undefined,
  onGo: (ply: number) => void,
): { card: JSX.Element; matters: boolean } | null {
  const isWanted = report.moves[0]?.ply === 1 && (!kept || seatOf(kept, 1).kind === 'person');
  async function load() {
    const { DepartureCard, loadStrategy } = await import('../openings/DepartureCard');
    const [strategy, { openings }] = await Promise.all([loadStrategy(), library.practice()]);
    const yellow = kept && seatOf(kept, 2);
    const isSummit = yellow?.kind === 'computer' && yellow.level === TOP_LEVEL;
    return { DepartureCard, strategy, matters: isSummit || openings.length > 0 };
  }
  const loaded = useAnswer(load, isWanted ? '' : null).value;
  if (!loaded) return null;
  const { DepartureCard, strategy, matters } = loaded;
  return { card: <DepartureCard strategy={strategy} moves={report.game} onGo={onGo} />, matters };
}
