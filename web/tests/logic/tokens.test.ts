import { beforeEach, describe, expect, test } from 'vitest';
import { openSeats } from '../../src/room/seats';
import { openMemberships } from '../../src/tournament/memberships';
import { fixture, leftBy } from '../support/saved';
import { newNetwork, OTHER_TOKEN, pass, TOKEN } from './support/network';

const SEATS = {
  key: 'samok.seats',
  open: openSeats,
  old: fixture('seats-v1'),
  most: 200,
  version: 2,
};
const MEMBERSHIPS = {
  key: 'samok.events',
  open: openMemberships,
  old: fixture('events-v1'),
  most: 100,
  version: 3,
};
const RELEASED = leftBy('42ec00f');

beforeEach(newNetwork);

/** What the key holds after a change that changes nothing. */
function writtenBack({ key, open }: typeof SEATS | typeof MEMBERSHIPS, text: string): unknown {
  localStorage.setItem(key, text);
  const store = open();
  expect(store.problem).toBeNull();
  store.rememberName(store.value.name);
  return JSON.parse(`${localStorage.getItem(key)}`);
}

test.for([SEATS.old, `${leftBy('e4b9c77')[SEATS.key]}`])(
  'seats of version 1 open whole (%$)',
  (text) => {
    const { name, seats } = JSON.parse(text);
    const upgraded = seats.map(({ unsent, ...seat }: { unsent: object | null }) => ({
      ...seat,
      unsent: unsent ? [{ kind: 'move', ...unsent }] : [],
    }));
    expect(writtenBack(SEATS, text)).toEqual({ version: 2, name, seats: upgraded });
  },
);

test.for([MEMBERSHIPS.old, `${RELEASED[MEMBERSHIPS.key]}`, fixture('events-v2')])(
  'memberships of versions 1 and 2 open whole (%$)',
  (text) => {
    const { name, events } = JSON.parse(text);
    const upgraded = events.map((entry: { kept: number }) => ({
      room: null,
      unsent: [],
      ...entry,
      player: null,
      nickname: '',
      kept: Array(entry.kept).fill(''),
    }));
    expect(writtenBack(MEMBERSHIPS, text)).toEqual({ version: 3, name, events: upgraded });
  },
);

test.for([
  [SEATS, `${RELEASED[SEATS.key]}`],
  [MEMBERSHIPS, fixture('events-v3')],
] as const)('the present version opens whole (%$)', ([kind, text]) => {
  expect(writtenBack(kind, text)).toEqual(JSON.parse(text));
});

describe.for([SEATS, MEMBERSHIPS])('$key', ({ key, open, old, most, version }) => {
  const resigning = (game: number) => [{ kind: 'resign' as const, game }];
  const tokens = () => open().entries.map(({ token }) => token);

  test('damage spares the other entries, and the text is set aside', () => {
    localStorage.setItem(key, old);
    const spared = tokens().slice(1);
    const damaged = old.replace('"kept": 0', '"kept": "none"');
    localStorage.setItem(key, damaged);
    expect([open().problem, tokens()]).toEqual(['damaged', spared]);
    open().note('A1', TOKEN, {});
    expect([open().problem, tokens()]).toEqual([null, [TOKEN, ...spared]]);
    expect(localStorage.getItem(`${key}.damaged.1`)).toBe(damaged);
  });

  test('a newer version is left alone, and a token then lasts as long as the page', () => {
    const newer = old.replace('"version": 1', `"version": ${version + 1}`);
    localStorage.setItem(key, newer);
    const store = open();
    store.note('A1', TOKEN, {});
    expect([store.problem, store.heldIn('A1').length]).toEqual(['newer', 1]);
    expect(localStorage.getItem(key)).toBe(newer);
  });

  test('two tabs keep each other’s tokens, and only a real change comes first', async () => {
    const [one, two] = [open(), open()];
    one.note('A1', TOKEN, { unsent: resigning(1) });
    two.note('B2', OTHER_TOKEN, {});
    const before = localStorage.getItem(key);
    await pass(1000);
    one.note('A1', TOKEN, { unsent: resigning(1) });
    expect(localStorage.getItem(key)).toBe(before);
    two.amend(TOKEN, { unsent: resigning(2) });
    expect([tokens(), open().withToken(TOKEN)?.unsent]).toEqual([
      [OTHER_TOKEN, TOKEN],
      resigning(2),
    ]);
    one.note('A1', TOKEN, { unsent: resigning(3) });
    expect(tokens()).toEqual([TOKEN, OTHER_TOKEN]);
    two.forget(OTHER_TOKEN);
    expect(tokens()).toEqual([TOKEN]);
  });

  test(`the ${most} that changed last are kept`, () => {
    const store = open();
    const all = Array.from({ length: most + 1 }, (_, count) => `${count}`.padStart(32, '0'));
    for (const token of all) store.note('A1', token, {});
    expect(tokens()).toEqual(all.slice(1).reverse());
  });
});
