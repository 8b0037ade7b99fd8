import { useMemo, useState } from 'preact/hooks';
import type { GameView } from '#wasm/game';
import type { BoardProps } from '../board/Board';
import { t } from '../lib/messages';
import { useDelay } from '../lib/useDelay';
import { isEndPending } from './table';

/** The server usually answers sooner, and then nothing is said. The board is silent for longer. */
const USUAL_MS = 450;

interface PendingEnd {
  /** The end is pending, and will probably come at once. */
  isFresh: boolean;
  /** The status line, once it has been pending for longer. */
  status: string | undefined;
  hooks: NonNullable<BoardProps['hooks']>;
}

/** What a board says while a stone that would end the game has not been taken by the server. */
export function usePendingEnd(board: GameView): PendingEnd {
  const isPending = useMemo(() => isEndPending(board), [board]);
  // A new one each time, since a stone that was taken back may be played again.
  const attempt = useMemo(() => (isPending ? {} : null), [isPending]);
  const [slow, setSlow] = useState<object | null>(null);
  useDelay(attempt, USUAL_MS, () => setSlow(attempt));
  const isSlow = isPending && slow === attempt;
  return {
    isFresh: isPending && !isSlow,
    status: isSlow ? t('room-status-pending') : undefined,
    hooks: isPending ? { 'data-pending': '' } : {},
  };
}
