// The outbox, as a visit to a friend's room or a tournament's uses it.

import { beforeEach, describe, expect, test } from 'vitest';
import { Visit } from '../../src/online/visit';
import { openSeats } from '../../src/room/seats';
import { openMemberships } from '../../src/tournament/memberships';
import {
  answer,
  calls,
  callsTo,
  lose,
  newNetwork,
  newTab,
  pass,
  ROOM,
  refuse,
  roomWith,
  socket,
  TOKEN,
} from './support/network';

const POLL = `GET rooms/${ROOM}`;
const MOVES = `POST rooms/${ROOM}/moves`;
const RESIGN = `POST rooms/${ROOM}/resign`;
const MOVE = { game: 1, ply: 1, column: 4 };

beforeEach(newNetwork);

describe.for([
  { who: 'a friend', open: openSeats, place: ROOM },
  { who: 'a tournament’s player', open: openMemberships, place: 'K7M3XA' },
])('for $who', ({ open, place }) => {
  beforeEach(() => open().note(place, TOKEN, {}));

  const stored = () => open().withToken(TOKEN)?.unsent;

  function sit(room = ROOM): Visit {
    const visit = new Visit(room);
    visit.sitDown(TOKEN, open());
    visit.wake();
    socket().say(roomWith('', { id: room }));
    return visit;
  }

  test('a move is stored until it is acknowledged, and a second press adds none', async () => {
    const visit = sit();
    visit.play(4);
    visit.play(5);
    expect(stored()).toEqual([{ kind: 'move', ...MOVE }]);
    expect(await answer(MOVES, roomWith('4'))).toMatchObject({ token: TOKEN, body: MOVE });
    await pass(5000);
    expect([visit.state?.moves, stored(), calls.length]).toEqual(['4', [], 1]);
  });

  test('a lost move is sent again after a wait, or as soon as the network is back', async () => {
    const visit = sit();
    visit.play(4);
    await lose(MOVES);
    expect(visit.outbox?.delay).toBe('offline');
    await pass(499);
    expect(calls).toHaveLength(1);
    await pass(1);
    await lose(MOVES);
    visit.wake();
    await lose(MOVES);
    socket().say(roomWith(''));
    await answer(MOVES, roomWith('4'));
    expect(visit.outbox).toMatchObject({ requests: [], delay: null });
  });

  test('the wait that the server asks for is kept', async () => {
    const visit = sit();
    visit.play(4);
    await refuse(MOVES, 'rate-limited', { 'retry-after': '3' });
    visit.wake();
    await pass(2999);
    expect([visit.outbox?.delay, calls.length]).toEqual(['rate-limited', 1]);
    await pass(1);
    expect(callsTo(MOVES)).toHaveLength(2);
  });

  test('requests go in order, and a state stands in for a reply that never comes', async () => {
    const visit = sit();
    visit.play(4);
    visit.act('resign');
    await pass();
    expect(callsTo(RESIGN)).toEqual([]);
    socket().say(roomWith('4'));
    await pass();
    expect(calls.map(({ route }) => route)).toEqual([MOVES, RESIGN]);
    expect(stored()).toEqual([{ kind: 'resign', game: 1 }]);
  });

  test('a refused move is taken back, with its reason until the room changes', async () => {
    const visit = sit();
    visit.play(4);
    await refuse(MOVES, 'stale');
    await answer(POLL, roomWith('3'));
    expect([visit.refusal, stored()]).toEqual([{ error: 'stale', takenBack: true }, []]);
    socket().say(roomWith('33'));
    expect(visit.refusal).toBeNull();
  });

  test('an unsent move outlasts a reload, and is sent no more once it is played', async () => {
    sit().play(4);
    newTab();
    expect(sit().outbox?.requests).toEqual([{ kind: 'move', ...MOVE }]);
    expect((await answer(MOVES, roomWith('4'))).body).toEqual(MOVE);
    newTab();
    sit();
    await pass();
    expect(calls).toEqual([]);
  });

  test('a tab that is shown takes up the move that another left unsent', async () => {
    const [waiting, closed] = [sit(), sit()];
    closed.play(4);
    closed.close();
    await lose(MOVES);
    await pass(5000);
    expect(calls).toHaveLength(1);
    waiting.wake();
    await answer(MOVES, roomWith('4'));
    expect([waiting.state?.moves, stored()]).toEqual(['4', []]);
  });

  test('what was meant for one game never goes to the next', async () => {
    const visit = sit();
    visit.play(4);
    visit.act('resign');
    await lose(MOVES);
    newTab();
    expect(sit('r2').outbox?.requests).toEqual([]);
    const rematch = new Visit(ROOM);
    rematch.wake();
    socket().say(roomWith('', { game: 2 }));
    rematch.sitDown(TOKEN, open());
    await pass(5000);
    expect([calls, stored()]).toEqual([[], []]);
  });
});
