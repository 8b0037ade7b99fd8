// What the game page stores, as docs/stored-formats.md describes it.

import { view } from '#wasm/game';
import { fieldsOf, isCount } from '../lib/json';
import { cleanName } from '../lib/names';
import { versioned } from '../lib/versioned';
import { FRESH, type Person, type Series } from './series';

function personOf(value: unknown): Person | null {
  const { name, wins } = fieldsOf(value);
  return typeof name === 'string' && isCount(wins) ? { name: cleanName(name), wins } : null;
}

export const SERIES = versioned<Series>('samok.game', FRESH, ({ moves, people, draws }) => {
  const [first, second] = Array.isArray(people) ? people.map(personOf) : [];
  if (typeof moves !== 'string' || !isCount(draws) || !first || !second) return null;
  return { moves: view(moves).moves, people: [first, second], draws };
});

export const SETTINGS = versioned('samok.settings', { coach: false }, ({ coach }) =>
  typeof coach === 'boolean' ? { coach } : null,
);
