import init from '#wasm/game';
import { startPage } from '../lib/start';
import { followNetwork } from '../online/follower';
import { followPrivateLinks, idInAddress, takeFragment } from '../room/address';
import { hostSecretInAddress, takeMember } from '../tournament/address';
import { cleanCode } from '../tournament/requests';
import { TournamentSession } from '../tournament/session';
import { TournamentPage } from '../tournament/TournamentPage';

const carried = takeFragment();

/** Follows a link that names a member or makes a host. Returns whether the address has one. */
function followFragment(session: TournamentSession): boolean {
  const [secret, who] = [hostSecretInAddress(), takeMember()];
  if (secret !== null) void session.enterByHostLink(secret);
  else if (who !== null) void session.enterAs(who);
  return secret !== null || who !== null;
}

function enter(): TournamentSession {
  const session = new TournamentSession(cleanCode(idInAddress()));
  if (!followFragment(session)) void session.enter(carried);
  addEventListener('hashchange', () => followFragment(session));
  followNetwork(session);
  followPrivateLinks(
    (token) => void session.enter(token),
    () => session.fragment,
  );
  return session;
}

startPage('tournament', init, () => <TournamentPage session={enter()} />);
