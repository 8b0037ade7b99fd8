import init from '#wasm/game';
import { startPage } from '../lib/start';
import { followNetwork } from '../online/follower';
import { ask, type Reply } from '../online/requests';
import { followPrivateLinks, idInAddress, privateFragment, takeFragment } from '../room/address';
import type { RoomState } from '../room/api';
import { RoomPage } from '../room/RoomPage';
import { Session } from '../room/session';

const room = idInAddress();
const carried = takeFragment();

function enter(first: Reply<RoomState>): Session {
  const session = new Session(room, first);
  if (carried !== null) void session.openPrivateLink(carried);
  followPrivateLinks(
    (token) => void session.openPrivateLink(token),
    () => privateFragment(session.seats.problem ? session.seating.seat?.token : null),
  );
  followNetwork(session);
  return session;
}

startPage(
  'room',
  init,
  (first) => <RoomPage session={enter(first)} />,
  () => ask<RoomState>('GET', `/${room}`),
);
