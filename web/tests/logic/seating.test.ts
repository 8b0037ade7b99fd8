// How a visitor gets and keeps a place, in a friend's room and in a tournament.

import { beforeEach, describe, expect, test } from 'vitest';
import { openSeats } from '../../src/room/seats';
import { Session } from '../../src/room/session';
import { openMemberships } from '../../src/tournament/memberships';
import { TournamentSession } from '../../src/tournament/session';
import {
  answer,
  calls,
  lose,
  newNetwork,
  newTab,
  OTHER_TOKEN,
  pass,
  ROOM,
  refuse,
  roomWith,
  socket,
  sockets,
  TOKEN,
} from './support/network';

beforeEach(newNetwork);

describe('in a room', () => {
  const SEAT = `GET rooms/${ROOM}/seat`;
  const enter = (state = roomWith('')) => new Session(ROOM, { value: state });

  async function enterAsHost(): Promise<Session> {
    openSeats().note(ROOM, TOKEN, { side: 'host' });
    const session = enter();
    await answer(SEAT, { seat: 'host' });
    return session;
  }

  test('a join whose reply was lost still gives the seat', async () => {
    void enter(roomWith('', { guest: null })).join('Heron');
    const { body } = await lose(`POST rooms/${ROOM}/join`);
    newTab();
    const session = enter();
    expect([session.seating.seat, session.outbox]).toEqual([null, null]);
    await answer(SEAT, { seat: 'guest' });
    expect(session.seating.seat).toEqual({ token: body?.token, side: 'guest' });
    session.play(4);
    expect(calls.at(-1)).toMatchObject({ route: `POST rooms/${ROOM}/moves`, token: body?.token });
  });

  test('a new private link costs no seat if its request or its reply is lost', async () => {
    const session = await enterAsHost();
    const outcome = session.revokePrivateLink();
    const { body } = await lose(`PUT rooms/${ROOM}/seat`);
    expect([await outcome, session.token]).toEqual(['offline', TOKEN]);
    void session.revokePrivateLink();
    expect((await lose(`PUT rooms/${ROOM}/seat`)).body).toEqual(body);
    newTab();
    const again = enter();
    await answer(SEAT, { seat: 'host' });
    expect(again.token).toBe(body?.token);
    expect(openSeats().entries).toMatchObject([{ token: body?.token, side: 'host' }]);
  });

  test.for([OTHER_TOKEN, 'cut-short'])('a wrong private link (%s) costs no seat', async (link) => {
    const session = await enterAsHost();
    void session.openPrivateLink(link);
    if (link === OTHER_TOKEN) await refuse(SEAT, 'no-seat');
    expect(session.seating).toMatchObject({ badLink: true, offered: null });
    expect([session.token, enter().token]).toEqual([TOKEN, TOKEN]);
  });

  test('a room that has closed is marked as gone until it is found again', async () => {
    openSeats().note(ROOM, TOKEN, { side: 'host' });
    const session = new Session(ROOM, { error: 'room-not-found', waitMs: 0 });
    expect([openSeats().withToken(TOKEN)?.standing, sockets]).toEqual(['gone', []]);
    session.wake();
    await answer(`GET rooms/${ROOM}`, roomWith(''));
    expect(openSeats().withToken(TOKEN)?.standing).toBe('turn');
  });
});

describe('in a tournament', () => {
  const CODE = 'K7M3XA';
  const STATE = `GET events/${CODE}`;
  const stateAt = (version: number) => ({ version, name: null, me: { id: 0, games: [] } });

  async function enter(): Promise<TournamentSession> {
    const session = new TournamentSession(CODE);
    void session.enter(TOKEN);
    await answer(STATE, stateAt(5));
    socket().say(stateAt(5));
    return session;
  }

  /** The server closes the socket, and gives this reason to both questions that follow. */
  async function shutOut(error: string): Promise<void> {
    socket().close();
    await refuse(STATE, error);
    await refuse(STATE, error);
  }

  test('a join whose reply was lost is repeated with its token, and outlasts a reload', async () => {
    const session = new TournamentSession(CODE);
    const outcome = session.join('Heron');
    const { body } = await lose(`POST events/${CODE}/players`);
    expect(await outcome).toBe('offline');
    void session.join('Heron');
    expect((await lose(`POST events/${CODE}/players`)).body).toEqual(body);
    newTab();
    void new TournamentSession(CODE).enter();
    expect((await answer(STATE, stateAt(1))).token).toBe(body?.token);
    expect(openMemberships().entries).toMatchObject([{ token: body?.token, role: 'player' }]);
  });

  test('a restored database is followed back', async () => {
    const session = await enter();
    socket().say(stateAt(3));
    await answer(STATE, stateAt(3));
    expect(session.state?.version).toBe(3);
  });

  test('a player who was removed goes on once the host lets them back', async () => {
    const session = await enter();
    await shutOut('removed');
    expect(session).toMatchObject({ state: null, trouble: 'removed' });
    await pass(5000);
    await answer(STATE, stateAt(7));
    expect(session).toMatchObject({ state: { version: 7 }, trouble: null });
    expect(sockets).toHaveLength(2);
  });

  test('a deleted tournament leaves the list, and is not asked after again', async () => {
    const session = await enter();
    await shutOut('event-not-found');
    const asked = calls.length;
    await pass(60_000);
    expect([session.trouble, calls.length, sockets.length]).toEqual(['event-not-found', asked, 1]);
    expect(openMemberships().entries).toMatchObject([{ token: TOKEN, role: null }]);
  });
});
