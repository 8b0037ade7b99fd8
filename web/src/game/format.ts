// The stored game, as docs/stored-formats.md describes it.

import { view } from '#wasm/game';
import { cleanName, type Person, type Series } from './series';

const VERSION = 1;

export function encode(series: Series): string {
  return JSON.stringify({ version: VERSION, ...series });
}

function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}

function personOf(value: unknown): Person | null {
  const { name, wins } = fieldsOf(value);
  return typeof name === 'string' && isCount(wins) ? { name: cleanName(name), wins } : null;
}

export function decode(text: string): Series | 'damaged' | 'newer' {
  try {
    const { version, moves, people, draws } = fieldsOf(JSON.parse(text));
    if (isCount(version) && version > VERSION) return 'newer';
    const [first, second] = Array.isArray(people) ? people.map(personOf) : [];
    const whole = version === VERSION && typeof moves === 'string' && isCount(draws);
    if (!whole || !first || !second) return 'damaged';
    return { moves: view(moves).moves, people: [first, second], draws };
  } catch {
    // Not JSON, or moves that the rules refuse.
    return 'damaged';
  }
}
