// Who a tab is in a tournament: latecomers, shared devices and the links that make a host.

import { beforeEach, describe, expect, test } from 'vitest';
import { openMemberships } from '../../src/tournament/memberships';
import { TournamentSession } from '../../src/tournament/session';
import {
  answer,
  callsTo,
  lose,
  newNetwork,
  newTab,
  OTHER_TOKEN,
  pass,
  refuse,
  TOKEN,
} from './support/network';

const CODE = 'K7M3XA';
const STATE = `GET events/${CODE}`;
const DOOR = `GET events/${CODE}/door`;
const JOIN = `POST events/${CODE}/players`;
const HOSTS = `POST events/${CODE}/hosts`;
const SECRET = 'c'.repeat(32);
const HOSTING = { version: 1, name: null, me: null };
const playing = (id: number, name: string) => ({ ...HOSTING, me: { id, name, games: [] } });

const holdOtter = () =>
  openMemberships().note(CODE, TOKEN, { role: 'player', player: 0, nickname: 'Otter' });
const holdHeron = () =>
  openMemberships().note(CODE, OTHER_TOKEN, { role: 'player', player: 1, nickname: 'Heron' });
const offered = ({ others }: TournamentSession) => others.map(({ nickname }) => nickname);

function visit(): TournamentSession {
  const session = new TournamentSession(CODE);
  void session.enter();
  return session;
}

beforeEach(newNetwork);

test('a latecomer waits through a reload and a cut network, and goes on once admitted', async () => {
  void new TournamentSession(CODE).join('Otter');
  const { body } = await answer(JOIN, {});
  await refuse(STATE, 'not-admitted');
  newTab();
  const session = visit();
  await refuse(STATE, 'not-admitted');
  expect(session).toMatchObject({ state: null, trouble: 'not-admitted' });
  await pass(2000);
  await lose(STATE);
  await pass(2000);
  expect((await answer(STATE, playing(5, 'Otter'))).token).toBe(body?.token);
  expect(session).toMatchObject({ state: { me: { id: 5 } }, trouble: null });
});

describe('on a shared device', () => {
  beforeEach(holdOtter);

  test('a classmate joins, even after a lost reply and a reload, and either can go on', async () => {
    void visit().join('Heron');
    await answer(STATE, playing(0, 'Otter'));
    const first = await lose(JOIN);
    expect(first.token).toBeUndefined();

    const session = visit();
    expect((await answer(STATE, playing(0, 'Otter'))).token).toBe(TOKEN);
    void session.join('Heron');
    expect((await answer(JOIN, {})).body).toEqual(first.body);
    expect((await answer(STATE, playing(1, 'Heron'))).token).toBe(first.body?.token);
    expect(offered(session)).toEqual(['Otter']);
    void session.switchTo(TOKEN);
    expect((await answer(STATE, playing(0, 'Otter'))).token).toBe(TOKEN);
    expect(offered(session)).toEqual(['Heron']);
  });

  test('a new tab asks who it is, unless its link says so, and then a reload knows', async () => {
    holdHeron();
    const session = visit();
    await answer(DOOR, { open: true });
    session.refresh();
    expect([callsTo(STATE), offered(session)]).toEqual([[], ['Heron', 'Otter']]);
    void session.enterAs(0);
    expect((await answer(STATE, playing(0, 'Otter'))).token).toBe(TOKEN);
    openMemberships().note(CODE, OTHER_TOKEN, { title: 'Changed last' });
    visit();
    expect((await answer(STATE, playing(0, 'Otter'))).token).toBe(TOKEN);
  });

  test('a tab whose seat has moved does not turn into the classmate', async () => {
    holdHeron();
    history.replaceState({ token: TOKEN }, '');
    const session = visit();
    await refuse(STATE, 'no-seat');
    await answer(DOOR, { open: true });
    session.refresh();
    expect(callsTo(STATE)).toHaveLength(1);
    expect([session.notice, offered(session)]).toEqual(['lost-seat', ['Heron']]);
  });
});

describe('a host’s link', () => {
  function follow(): TournamentSession {
    const session = new TournamentSession(CODE);
    void session.enterByHostLink(SECRET);
    return session;
  }

  test('is repeated with the saved token, beside a pupil’s token and a dead one', async () => {
    holdOtter();
    history.replaceState({ token: TOKEN }, '');
    openMemberships().note(CODE, OTHER_TOKEN, { role: 'host' });
    const session = follow();
    const first = await lose(HOSTS);
    expect(openMemberships().withToken(`${first.body?.token}`)).toBeDefined();
    await pass(500);
    expect(await answer(HOSTS, {})).toMatchObject({ token: SECRET, body: first.body });
    expect((await refuse(STATE, 'no-seat')).token).toBe(OTHER_TOKEN);
    expect((await answer(STATE, HOSTING)).token).toBe(first.body?.token);
    expect([session.notice, offered(session)]).toEqual([null, ['Otter']]);
  });

  test('whose reply was lost still works after a reload', async () => {
    follow();
    const { body } = await lose(HOSTS);
    newTab();
    follow();
    await refuse(HOSTS, 'no-seat');
    expect((await answer(STATE, HOSTING)).token).toBe(body?.token);
  });

  test.for([true, false])('leaves a host their own token (spent: %s)', async (isSpent) => {
    openMemberships().note(CODE, TOKEN, { role: 'host' });
    const session = follow();
    await (isSpent ? refuse(HOSTS, 'no-seat') : answer(HOSTS, {}));
    await answer(STATE, HOSTING);
    expect(session).toMatchObject({ token: TOKEN, notice: null });
  });

  test.for([
    ['no-seat', 'link-spent'],
    ['event-full', 'link-crowded'],
  ] as const)('that gets %s says so, and costs a pupil nothing', async ([error, notice]) => {
    holdOtter();
    const session = follow();
    await refuse(HOSTS, error);
    await answer(DOOR, { open: true });
    expect([session.notice, offered(session)]).toEqual([notice, ['Otter']]);
    expect(openMemberships().entries).toHaveLength(1);
  });
});
