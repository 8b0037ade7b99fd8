import init from '#wasm/game';
import { EventPage } from '../class/EventPage';
import { cleanCode } from '../class/requests';
import { EventSession } from '../class/session';
import { startPage } from '../lib/start';
import { followPrivateLinks, idInAddress, takeFragment } from '../room/address';
import { followNetwork } from '../room/live';

const carried = takeFragment();

function enter(): EventSession {
  const session = new EventSession(cleanCode(idInAddress()));
  void session.enter(carried);
  followNetwork(session);
  followPrivateLinks(
    (token) => void session.enter(token),
    () => (session.store.problem ? session.token : null),
  );
  return session;
}

startPage('event', init, () => <EventPage session={enter()} />);
