import { FriendPage } from '../friend/FriendPage';
import { startPage } from '../lib/start';
import { SeatStore } from '../room/seats';

startPage('friend', () => <FriendPage store={new SeatStore().refresh()} />);
