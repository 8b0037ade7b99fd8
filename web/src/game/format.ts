// What the game page stores, as docs/stored-formats.md describes it.

import { view } from '#wasm/game';
import { fieldsOf, isCount, parseFields } from '../lib/json';
import { cleanName } from '../lib/names';
import type { Format } from '../lib/stored';
import { FRESH, type Person, type Series } from './series';

const VERSION = 1;

/** A format whose fields `read` checks. It returns null, or throws, if they are damaged. */
function versioned<T extends object>(
  key: string,
  fresh: T,
  read: (fields: Record<string, unknown>) => T | null,
): Format<T> {
  return {
    key,
    fresh,
    encode: (value) => JSON.stringify({ version: VERSION, ...value }),
    decode(text) {
      const { version, ...fields } = parseFields(text) ?? {};
      if (version !== VERSION) return isCount(version) && version > VERSION ? 'newer' : 'damaged';
      try {
        return read(fields) ?? 'damaged';
      } catch {
        return 'damaged';
      }
    },
  };
}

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
