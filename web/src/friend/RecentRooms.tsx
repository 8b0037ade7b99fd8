import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../lib/messages';
import { Time } from '../lib/Time';
import { ask } from '../online/requests';
import { roomLink } from '../room/address';
import type { RoomState } from '../room/api';
import type { SavedSeat, SeatStore } from '../room/seats';
import { seatNotes } from '../room/table';

/** A whole class may share one address and its rate limit, so few rooms are asked after, and seldom. */
const CHECKED_AT_FIRST = 10;
const FOLLOWED = 3;
const FOLLOW_EVERY_MS = 5000;

async function check(store: SeatStore, { room, token, side }: SavedSeat): Promise<void> {
  if (!side) return;
  const reply = await ask<RoomState>('GET', `/${room}`);
  if ('value' in reply) store.amend(token, seatNotes(reply.value, side));
  else if (reply.error === 'room-not-found') store.amend(token, { standing: 'gone' });
}

/** Brings the latest rooms up to date, and follows those that wait for the other player. */
function useNews(store: SeatStore): void {
  useLayoutEffect(() => {
    const checkSome = (count: number, standings: SavedSeat['standing'][]): void => {
      const seats = store.entries.filter(({ standing }) => standings.includes(standing));
      if (!document.hidden) for (const seat of seats.slice(0, count)) void check(store, seat);
    };
    const checkLatest = (): void =>
      checkSome(CHECKED_AT_FIRST, ['alone', 'turn', 'waiting', 'over']);
    checkLatest();
    const timer = setInterval(() => checkSome(FOLLOWED, ['alone', 'waiting']), FOLLOW_EVERY_MS);
    document.addEventListener('visibilitychange', checkLatest);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', checkLatest);
    };
  }, [store]);
}

function titleOf({ opponent, standing, side }: SavedSeat): JSX.Element | string {
  if (standing === 'alone' && side === 'host') return t('friend-recent-alone');
  if (!opponent) return t('friend-recent-unnamed');
  return (
    <>
      {t('friend-recent-with')} <bdi>{opponent}</bdi>
    </>
  );
}

/** The rooms in which this browser has a seat. */
export function RecentRooms({ store }: { store: SeatStore }): JSX.Element | null {
  useNews(store);
  const seats = store.entries.filter(({ standing }) => standing !== 'gone');
  if (seats.length === 0) return null;
  return (
    <section class="recent-rooms">
      <h2>{t('friend-recent')}</h2>
      <ol>
        {seats.map((seat) => {
          const { room, token, standing, touched } = seat;
          // The plain link leads to the seat last used, so a room's other seat needs its own.
          const isOther = seat.side && store.heldIn(room)[0] !== seat;
          return (
            <li key={token}>
              <a class="card" href={roomLink(room, isOther ? token : undefined)} data-room={room}>
                <b>{titleOf(seat)}</b>
                <span class="hint">
                  <Time at={touched} />
                  {(standing === 'turn' || standing === 'over') &&
                    ` · ${t(`friend-recent-${standing}`)}`}
                </span>
              </a>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
