import type { JSX } from 'preact';
import { t } from '../lib/messages';
import { Time } from '../lib/Time';
import { roomLink } from '../room/address';
import type { SavedSeat, SeatStore } from '../room/seats';

function titleOf({ opponent, standing, side }: SavedSeat): JSX.Element | string {
  if (standing === 'alone' && side === 'host') return t('friend-recent-alone');
  if (!opponent) return t('friend-recent-unnamed');
  return (
    <>
      {t('friend-recent-with')} <bdi>{opponent}</bdi>
    </>
  );
}

/** The rooms in which this browser has a seat, as each stood when last seen. */
export function RecentRooms({ store }: { store: SeatStore }): JSX.Element | null {
  const seats = store.value.seats.filter(({ standing }) => standing !== 'gone');
  if (seats.length === 0) return null;
  return (
    <section class="recent-rooms">
      <h2>{t('friend-recent')}</h2>
      <ol>
        {seats.map((seat) => {
          const { room, token, standing, touched } = seat;
          // The plain link leads to the seat last used, so a room's other seat needs its own.
          const isOther = seat.side && store.inRoom(room)[0] !== seat;
          return (
            <li key={token}>
              <a class="card" href={roomLink(room, isOther ? token : undefined)} data-room={room}>
                <b>{titleOf(seat)}</b>
                <span>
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
