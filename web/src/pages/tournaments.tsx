import { TournamentsPage } from '../tournament/TournamentsPage';
import { MembershipStore } from '../tournament/memberships';
import { startPage } from '../lib/start';

// Neither form needs the rules.
startPage(
  'tournaments',
  () => Promise.resolve(),
  () => <TournamentsPage store={new MembershipStore().refresh()} />,
);
