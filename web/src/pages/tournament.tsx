import init from '#wasm/game';
import { startPage } from '../lib/start';
import { followNetwork } from '../online/follower';
import { followPrivateLinks, idInAddress, takeFragment } from '../room/address';
import { cleanCode } from '../tournament/requests';
import { TournamentSession } from '../tournament/session';
import { TournamentPage } from '../tournament/TournamentPage';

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
