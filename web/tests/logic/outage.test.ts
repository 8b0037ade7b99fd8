// A game on the clock, when the network or the server fails.

import { beforeEach, expect, test } from 'vitest';
import { Visit } from '../../src/online/visit';
import type { RoomState } from '../../src/room/api';
import { openSeats } from '../../src/room/seats';
import { boardOf, isEndPending } from '../../src/room/table';
import {
  answer,
  calls,
  newNetwork,
  pass,
  ROOM,
  refuse,
  roomWith,
  socket,
  sockets,
  TOKEN,
  waiting,
} from './support/network';

const POLL = `GET rooms/${ROOM}`;

beforeEach(newNetwork);

const withLeft = (seconds: number, moves = '44'): RoomState =>
  roomWith(moves, { clock: { initial: 60, increment: 0, left: [seconds, 60], running: 1 } });

function sit(state = withLeft(60)): Visit {
  const visit = new Visit(ROOM);
  visit.sitDown(TOKEN, openSeats());
  visit.wake();
  socket().say(state);
  return visit;
}

test('a pulse is asked for, and keeps the socket with no more greetings', async () => {
  const visit = sit();
  for (const left of [58, 56, 54, 52]) {
    await pass(2000);
    socket().say(withLeft(left));
  }
  expect(socket().heard).toEqual([{ token: TOKEN, pulse: true }]);
  expect([visit.outage, sockets.length, calls]).toEqual([null, 1, []]);
});

test('silence is an outage within five seconds, but only while a clock runs', async () => {
  const [timed, untimed] = [sit(), sit(roomWith('44'))];
  await pass(4999);
  expect([timed.outage, untimed.outage]).toEqual(['offline', null]);
  await answer(POLL, withLeft(55));
  expect(timed.outage).toBeNull();
});

test('without a socket the waits are short, and silence is noticed as soon', async () => {
  const visit = sit();
  socket().close();
  for (const left of [60, 57, 54]) {
    await answer(POLL, withLeft(left));
    await pass(3000);
    expect([visit.outage, waiting(POLL)]).toEqual([null, ['?after=4&wait=3']]);
  }
  await pass(1999);
  expect(visit.outage).toBe('offline');
});

test('a request that was swallowed holds up no other, and is no trouble afterwards', async () => {
  const visit = sit();
  await pass(13_500);
  expect(waiting(POLL)).toEqual(['', '', '']);
  calls.at(-1)?.respond?.({ ok: true, json: async () => withLeft(46) });
  await pass(2000);
  expect([visit.outage, waiting(POLL)]).toEqual([null, ['', '?after=4&wait=3']]);
});

test('silence does not hide the reason that the server gave, or cut its wait short', async () => {
  const visit = sit();
  socket().close();
  await refuse(POLL, 'rate-limited', { 'retry-after': '10' });
  await pass(9999);
  expect([visit.outage, calls.length]).toEqual(['rate-limited', 1]);
});

test('a server that counts no time is an outage, until its clock moves again', async () => {
  const visit = sit();
  const outages = [];
  for (const [ms, left] of [
    [10, 60],
    [2000, 58.5],
    [2000, 58.5],
    [2000, 58.1],
  ] as const) {
    await pass(ms);
    socket().say(withLeft(left));
    outages.push(visit.outage);
  }
  expect(outages).toEqual([null, null, 'storage-unavailable', null]);
});

test('a closed visit watches for no silence', async () => {
  const visit = sit();
  visit.close();
  await pass(60_000);
  expect([visit.outage, calls]).toEqual([null, []]);
});

test.for([
  { end: 'a four', moves: '1212121' },
  { end: 'a full board', moves: '455714637617614767242476316455122212535333' },
])('$end that the server has not taken ends nothing', ({ moves }) => {
  const state = roomWith(moves.slice(0, -1));
  const move = {
    kind: 'move',
    game: 1,
    ply: moves.length,
    column: Number(moves.slice(-1)),
  } as const;
  const board = boardOf(state, [move]);
  expect(board).toMatchObject({ moves, status: state.status, end: null, scene: { lines: [] } });
  expect(board.scene.columns.flatMap(({ cells }) => cells.filter(({ win }) => win))).toEqual([]);
  expect([isEndPending(board), isEndPending(boardOf(state, []))]).toEqual([true, false]);

  const lost = boardOf({ ...state, status: 'won-2', ended_by: 'time' }, [move]);
  expect([lost.moves, lost.end?.by, isEndPending(lost)]).toEqual([state.moves, 'time', false]);
});
