// Following a room or a tournament where sockets are blocked.

import { beforeEach, describe, expect, test } from 'vitest';
import { Follower } from '../../src/online/follower';
import { Visit } from '../../src/online/visit';
import { openSeats } from '../../src/room/seats';
import {
  answer,
  calls,
  lose,
  newNetwork,
  OTHER_TOKEN,
  pass,
  ROOM,
  refuse,
  roomWith,
  socket,
  sockets,
  TOKEN,
  waiting,
} from './support/network';

beforeEach(newNetwork);

describe.for([`rooms/${ROOM}`, 'events/K7M3XA'])('of %s', (path) => {
  const POLL = `GET ${path}`;

  function start(): Follower<{ version: number }> {
    const follower = new Follower(path);
    follower.token = TOKEN;
    follower.wake();
    return follower;
  }

  async function startBlocked(): Promise<Follower<{ version: number }>> {
    const follower = start();
    socket().close();
    await answer(POLL, { version: 2 });
    return follower;
  }

  test('each state is followed at once by a long poll for the next', async () => {
    const follower = await startBlocked();
    for (const version of [3, 4, 5, 6]) {
      expect(waiting(POLL)).toEqual([`?after=${version - 1}&wait=20`]);
      expect((await answer(POLL, { version })).token).toBe(TOKEN);
      expect(follower).toMatchObject({ state: { version }, trouble: null });
    }
  });

  test('a socket that hangs is waited for only a second, and is no trouble', async () => {
    const follower = start();
    await pass(1000);
    await answer(POLL, { version: 2 });
    await pass(20_000);
    expect(sockets.length).toBeGreaterThan(1);
    expect([follower.trouble, calls.length, waiting(POLL).length]).toEqual([null, 2, 1]);
  });

  test('the socket is tried now and then, and takes over when it works', async () => {
    const follower = await startBlocked();
    for (let second = 0; second < 120; second += 1) {
      await pass(1000);
      if (socket().readyState === 0) socket().close();
      if (second % 20 === 0) await answer(POLL, { version: 2 });
    }
    expect([sockets.length, follower.trouble]).toEqual([6, null]);
    await pass(10_000);
    socket().say({ version: 3 });
    await pass(10_000);
    expect([follower.state?.version, waiting(POLL), sockets.length]).toEqual([3, [], 7]);
  });

  test('a server that holds no request is asked once a second', async () => {
    await startBlocked();
    await answer(POLL, { version: 2 });
    for (let round = 0; round < 3; round += 1) {
      await answer(POLL, { version: 2 });
      await pass(999);
      expect(waiting(POLL)).toEqual([]);
      await pass(1);
      expect(waiting(POLL)).toEqual(['?after=2&wait=3']);
    }
  });

  test('a long poll that is cut is trouble only if a plain request fails too', async () => {
    const follower = await startBlocked();
    await pass(10_000);
    await lose(POLL);
    expect([follower.trouble, waiting(POLL)]).toEqual([null, ['']]);
    await answer(POLL, { version: 2 });
    await lose(POLL);
    expect(waiting(POLL)).toEqual([]);
    await pass(2000);
    await lose(POLL);
    expect(follower.trouble).toBe('offline');
  });

  test('the wait that the server asks for is kept', async () => {
    await startBlocked();
    await refuse(POLL, 'rate-limited', { 'retry-after': '5' });
    await pass(4999);
    expect(waiting(POLL)).toEqual([]);
    await pass(1);
    expect(waiting(POLL)).toEqual(['']);
  });

  test('a restored database is followed back', async () => {
    const follower = await startBlocked();
    await answer(POLL, { version: 1 });
    expect([follower.restored, waiting(POLL)]).toEqual([true, ['?after=1&wait=20']]);
  });

  test('a network that goes is noticed at once, and closing ends the long poll', async () => {
    const follower = await startBlocked();
    follower.loseNetwork();
    await lose(POLL);
    expect(follower.trouble).toBe('offline');
    follower.wake();
    await answer(POLL, { version: 2 });
    follower.close();
    await pass(60_000);
    expect([follower.trouble, waiting(POLL), calls.length]).toEqual([null, [], 5]);
  });
});

test('a seat that is taken shows as present with no wait for the long poll to end', async () => {
  const POLL = `GET rooms/${ROOM}`;
  const visit = new Visit(ROOM);
  visit.wake();
  socket().close();
  await answer(POLL, roomWith(''));
  visit.sitDown(OTHER_TOKEN, openSeats());
  await answer(POLL, roomWith(''));
  expect([waiting(POLL), calls.at(-1)?.token]).toEqual([['?after=2&wait=20'], OTHER_TOKEN]);
});
