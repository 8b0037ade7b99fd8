// The keys of local storage: each version of them, and what becomes of text that cannot be read.

import { beforeEach, expect, test, vi } from 'vitest';
import { AIDS } from '../../src/aids/chosen';
import { MATCH } from '../../src/computer/match';
import { MET } from '../../src/copy/met';
import { STEPS } from '../../src/course/steps';
import { SERIES, SETTINGS } from '../../src/game/series';
import { type Format, Stored } from '../../src/lib/stored';
import { FORGOTTEN } from '../../src/online/tokens';
import { ROUND } from '../../src/today/round';
import { fixture, leftBy, upgraded } from '../support/saved';
import { newBrowser } from './support/browser';

const TESTS = [1, 2, 3, 4, 5].map((stage) => ({ ...MATCH, key: `samok.test-${stage}` }));
const FIRST = leftBy('e4b9c77');
const SECOND = leftBy('42ec00f');

beforeEach(newBrowser);

function open(format: Format<object>, text: string | undefined): Stored<object> {
  localStorage.setItem(format.key, `${text}`);
  return new Stored(format).refresh();
}

/** What the key holds after a change that changes nothing. */
function writtenBack(format: Format<object>, text: string | undefined): unknown {
  const stored = open(format, text);
  expect(stored.problem).toBeNull();
  stored.update((value) => value);
  return JSON.parse(`${localStorage.getItem(format.key)}`);
}

const changed = (name: string, fields: object): string =>
  JSON.stringify({ ...JSON.parse(fixture(name)), ...fields });

test.for([SERIES, SETTINGS])('$key of 42ec00f opens whole', (format) => {
  const text = `${SECOND[format.key]}`;
  expect(writtenBack(format, text)).toEqual(JSON.parse(text));
});

test.for([MATCH, ...TESTS])(
  '$key of 42ec00f opens whole, with a shelf for its game put aside',
  (format) => {
    const text = `${SECOND[format.key]}`;
    const { shelved, ...same } = JSON.parse(text);
    expect(writtenBack(format, text)).toEqual({ ...same, version: 3, shelf: shelved && [shelved] });
  },
);

test.for([
  [MATCH, 'computer-v3'],
  [FORGOTTEN, 'forgotten-v1'],
  [MET, 'met-v1'],
  [ROUND, 'round-v1'],
  [AIDS, 'aids-v1'],
  [STEPS, 'steps-v1'],
] as const)('the fixture $1 opens whole', ([format, name]) => {
  expect(writtenBack(format, fixture(name))).toEqual(JSON.parse(fixture(name)));
});

test('version 1 of the game on one device gains an id and an erased score', () => {
  const gained = { version: 2, id: null, erased: null };
  for (const text of [fixture('game-v1'), `${FIRST[SERIES.key]}`]) {
    expect(writtenBack(SERIES, text)).toEqual({ ...JSON.parse(text), ...gained });
  }
});

test('version 1 of a game against the computer gains its end and the id of its record', () => {
  const { id, end } = upgraded(`${FIRST['samok.library']}`).games[5];
  for (const [text, gained] of [
    [fixture('computer-v1'), { id: null, end: null }],
    [`${FIRST[MATCH.key]}`, { id, end }],
  ] as const) {
    const { resigned: _resigned, touched: _touched, ...same } = JSON.parse(text);
    expect(writtenBack(MATCH, text)).toEqual({ ...same, version: 3, ...gained });
  }
});

test.for([
  [SERIES, fixture('game-v1').slice(0, 40)],
  [SERIES, 'null'],
  [SERIES, changed('game-v1', { moves: '4444444' })],
  [SERIES, changed('game-v1', { people: [{ name: '', wins: 0 }] })],
  [SERIES, changed('game-v1', { draws: -3 })],
  [MATCH, changed('computer-v1', { level: 0 })],
  [MATCH, changed('computer-v1', { player: 3 })],
  [MATCH, changed('computer-v1', { seed: 2 ** 32 })],
  [MATCH, changed('computer-v1', { moves: '1111111' })],
  [MATCH, changed('computer-v1', { moves: '1212121', resigned: true })],
  [MATCH, changed('computer-v1', { touched: 'yesterday' })],
] as const)(
  'damaged text %$ is copied to the first free key at the next save',
  ([format, text]) => {
    localStorage.setItem(`${format.key}.damaged.1`, 'earlier');
    const stored = open(format, text);
    expect([stored.problem, stored.value]).toEqual(['damaged', format.fresh]);
    stored.update((value) => value);
    expect({ ...localStorage }).toEqual({
      [format.key]: JSON.stringify({ version: format === MATCH ? 3 : 2, ...format.fresh }),
      [`${format.key}.damaged.1`]: 'earlier',
      [`${format.key}.damaged.2`]: text,
    });
  },
);

test('damaged text stays in place if there is no room for its copy', () => {
  const stored = open(SETTINGS, '?');
  vi.spyOn(localStorage, 'setItem').mockImplementationOnce(() => {
    throw new DOMException('There is no room', 'QuotaExceededError');
  });
  stored.update(() => ({ coach: true }));
  expect([stored.problem, stored.value]).toEqual(['unavailable', { coach: true }]);
  expect(localStorage.getItem(SETTINGS.key)).toBe('?');
});

test.for([SERIES, SETTINGS, MATCH])('$key of a newer version is left untouched', (format) => {
  const newer = JSON.stringify({ ...format.fresh, version: format.migrations.length + 2 });
  const stored = open(format, newer);
  stored.update((value) => ({ ...value, changed: true }));
  expect(stored).toMatchObject({ problem: 'newer', value: { changed: true } });
  expect({ ...localStorage }).toEqual({ [format.key]: newer });
});
