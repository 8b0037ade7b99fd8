import { ClassPage } from '../class/ClassPage';
import { MembershipStore } from '../class/memberships';
import { startPage } from '../lib/start';

// Neither form needs the rules.
startPage(
  'class',
  () => Promise.resolve(),
  () => <ClassPage store={new MembershipStore().refresh()} />,
);
