import init from '#wasm/game';
import { TournamentPage } from '../tournament/TournamentPage';
import { cleanCode } from '../tournament/requests';
import { TournamentSession } from '../tournament/session';
import { startPage } from '../lib/start';
import { followPrivateLinks, idInAddress, takeFragment } from '../room/address';
import { followNetwork } from '../room/live';

const carried = takeFragment();

function enter(): TournamentSession {
  const session = new TournamentSession(cleanCode(idInAddress()));
  void session.enter(carried);
  followNetwork(session);
  followPrivateLinks(
    (token) => void session.enter(token),
    () => (session.store.problem ? session.token : null),
  );
  return session;
}

startPage('tournament', init, () => <TournamentPage session={enter()} />);
