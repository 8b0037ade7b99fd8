import init from '#wasm/game';
import { FriendPage } from '../friend/FriendPage';
import { startPage } from '../lib/start';
import { SeatStore } from '../room/seats';

startPage('friend', init, () => <FriendPage store={new SeatStore().refresh()} />);
