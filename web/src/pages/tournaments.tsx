import { startPage } from '../lib/start';
import { openMemberships } from '../tournament/memberships';
import { TournamentsPage } from '../tournament/TournamentsPage';

// Neither form needs the rules.
startPage(
  'tournaments',
  () => Promise.resolve(),
  () => <TournamentsPage store={openMemberships()} />,
);
