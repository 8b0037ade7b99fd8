import init from '#wasm/game';
import { languageLinks } from '../lib/links';
import { startPage } from '../lib/start';
import { roomInAddress, roomLink, takeFragment } from '../room/address';
import type { RoomState } from '../room/api';
import { RoomPage } from '../room/RoomPage';
import { ask, type Reply } from '../room/requests';
import { Session } from '../room/session';

const room = roomInAddress();
const carried = takeFragment();

function enter(first: Reply<RoomState>): Session {
  const session = new Session(room, first);
  if (carried !== null) void session.openPrivateLink(carried);
  addEventListener('hashchange', () => {
    const token = takeFragment();
    if (token !== null) void session.openPrivateLink(token);
  });

  addEventListener('online', () => session.wake());
  addEventListener('offline', () => session.loseNetwork());
  addEventListener('pageshow', ({ persisted }) => persisted && session.wake());
  document.addEventListener('visibilitychange', () => document.hidden || session.wake());

  for (const link of languageLinks()) {
    // A seat that is not stored would otherwise stay behind.
    link.addEventListener('click', () => {
      const token = session.seats.problem ? session.seating.seat?.token : undefined;
      link.hash = new URL(roomLink(room, token), location.href).hash;
    });
  }
  return session;
}

startPage(
  'room',
  init,
  (first) => <RoomPage session={enter(first)} />,
  () => ask<RoomState>('GET', `/${room}`),
);
