import { beforeEach, expect, test } from 'vitest';
import { Follower, followNetwork } from '../../src/online/follower';
import { Visit } from '../../src/online/visit';
import type { RoomState } from '../../src/room/api';
import {
  answer,
  calls,
  lose,
  newNetwork,
  pass,
  ROOM,
  refuse,
  roomWith,
  socket,
  sockets,
  TOKEN,
} from './support/network';

const POLL = `GET rooms/${ROOM}`;

beforeEach(newNetwork);

function follow(moves: string, follower = new Follower<RoomState>(`rooms/${ROOM}`)) {
  follower.token = TOKEN;
  follower.wake();
  socket().say(roomWith(moves));
  return follower;
}

test('the socket is told who listens, and brings each state', () => {
  const follower = follow('');
  socket().say(roomWith('44'));
  expect(follower.state?.moves).toBe('44');
  socket().say(roomWith('44', { draws: 1 }));
  expect(follower.state?.draws).toBe(1);
  expect([socket().heard, calls]).toEqual([[{ token: TOKEN }], []]);
});

test('a state that comes late is never shown', async () => {
  const follower = follow('44');
  const shown = new Set();
  follower.onChange = () => shown.add(follower.state?.moves);
  socket().say(roomWith(''));
  socket().say(roomWith('443'));
  await answer(POLL, roomWith('44'));
  expect([[...shown], follower.restored, calls.length]).toEqual([['443'], false, 1]);
});

test('a slow reply does not overrule the socket on what has no version', async () => {
  const follower = follow('44');
  socket().say(roomWith(''));
  socket().say(roomWith('44', { guest: null }));
  await answer(POLL, roomWith('44'));
  expect(follower.state?.guest).toBeNull();
});

test('a restored database is followed back, which is told until the next change', async () => {
  const follower = follow('4455');
  socket().say(roomWith('4'));
  socket().say(roomWith('4'));
  await answer(POLL, roomWith('4'));
  socket().say(roomWith('4'));
  expect(follower).toMatchObject({ state: { moves: '4' }, restored: true });
  socket().say(roomWith('43'));
  // The second question was asked before the page went back, and its answer is only late.
  await answer(POLL, roomWith('4'));
  expect(follower).toMatchObject({ state: { moves: '43' }, restored: false });
});

test('a lost socket is named as trouble, and tried again ever more slowly', async () => {
  const follower = follow('4');
  for (const wait of [500, 1000, 2000, 4000, 8000, 8000]) {
    const opened = sockets.length;
    socket().close();
    await lose(POLL);
    expect(follower.trouble).toBe('offline');
    await pass(wait - 1);
    expect(sockets).toHaveLength(opened);
    await pass(1);
    expect(sockets).toHaveLength(opened + 1);
  }
  socket().say(roomWith('44'));
  expect(follower).toMatchObject({ state: { moves: '44' }, trouble: null });
});

test('a request that fails is no trouble once the socket is back', async () => {
  const follower = follow('');
  socket().close();
  await pass(500);
  socket().say(roomWith(''));
  await lose(POLL);
  expect(follower.trouble).toBeNull();
});

test('a socket that answers its greetings stays, and one that falls silent is replaced', async () => {
  follow('');
  await pass(20_000);
  socket().say(roomWith(''));
  await pass(20_000);
  expect([sockets.length, socket().heard.length]).toEqual([1, 3]);
  await pass(6500);
  expect(sockets).toHaveLength(2);
});

test.for(['online', 'pageshow', 'visibilitychange'])('%s reconnects at once', async (type) => {
  const follower = follow('');
  followNetwork(follower);
  window.dispatchEvent(new Event('offline'));
  await lose(POLL);
  expect([follower.trouble, sockets.length]).toEqual(['offline', 1]);
  const target = type === 'visibilitychange' ? document : window;
  target.dispatchEvent(Object.assign(new Event(type), { persisted: true }));
  expect(sockets).toHaveLength(2);
});

test('once closed, it takes no answer and opens no socket', async () => {
  const follower = follow('');
  socket().close();
  follower.close();
  await answer(POLL, roomWith('4'));
  await pass(60_000);
  expect([follower.state?.moves, sockets.length]).toEqual(['', 1]);
});

test('a room that vanishes is looked for until it is back', async () => {
  const visit = new Visit(ROOM);
  follow('4', visit);
  socket().close();
  await refuse(POLL, 'room-not-found');
  await pass(10_000);
  await lose(POLL);
  await pass(10_000);
  expect([visit.isMissing, sockets.length]).toEqual([true, 1]);
  await answer(POLL, roomWith('4'));
  expect([visit.isMissing, sockets.length]).toEqual([false, 2]);
});
