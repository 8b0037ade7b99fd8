// The way back from a review to the room that its game was played in, with the news from there.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { t, useTitle } from '../lib/messages';
import { isRoomId } from '../online/tokens';
import { Visit } from '../online/visit';
import { roomLink } from '../room/address';
import type { RoomState } from '../room/api';
import { openSeats, type SavedSeat } from '../room/seats';
import { opponentOf, ownSitter } from '../room/table';

interface Room {
  id: string;
  news: 'idle' | 'asked' | 'offered' | 'begun';
}

function newsOf(state: RoomState | null, moves: string | null, seat?: SavedSeat): Room['news'] {
  const side = seat?.side ?? undefined;
  if (!state || moves === null) return 'idle';
  if (opponentOf(state, side)?.rematch) return 'offered';
  if (ownSitter(state, side)?.rematch) return 'asked';
  return state.ended_by ? 'idle' : 'begun';
}

/** Follows a room for as long as it exists. A player still counts as present there. */
export function useRoom(named: string | null, moves: string | null): Room | null {
  const id = isRoomId(named) && 'api' in document.documentElement.dataset ? named : null;
  const seat = useMemo(() => openSeats().heldIn(id ?? '')[0], [id]);
  const [state, setState] = useState<RoomState | 'gone' | null>(null);

  useLayoutEffect(() => {
    if (!id) return;
    const visit = new Visit(id);
    visit.token = seat?.token ?? null;
    visit.onChange = () => setState(visit.isMissing ? 'gone' : visit.state);
    visit.wake();
    return () => visit.close();
  }, [id]);

  const room = id && state !== 'gone' ? { id, news: newsOf(state, moves, seat) } : null;
  useTitle(room?.news === 'offered' ? 'review-title-rematch' : null);
  return room;
}

export function RoomLine({ id, news }: Room): JSX.Element {
  const isCalled = news === 'offered' || news === 'begun';
  return (
    <p class="note room-line" data-room-news={news}>
      <span aria-live="polite">{t(`review-room-${news}`)}</span>
      <a class={isCalled ? 'button primary' : 'button'} data-action="room" href={roomLink(id)}>
        {t('review-to-room')}
      </a>
    </p>
  );
}
