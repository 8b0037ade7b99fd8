import init from '#wasm/game';
import { FriendPage } from '../friend/FriendPage';
import { startPage } from '../lib/start';
import { openSeats } from '../room/seats';

startPage('friend', init, () => <FriendPage store={openSeats()} />);
