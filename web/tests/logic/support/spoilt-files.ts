// The fixtures, with values changed, moved or dropped, then saved in some encoding and damaged.

import fc from 'fast-check';
import second from '../../fixtures/42ec00f/export.json';
import local from '../../fixtures/library-v1.json';
import friend from '../../fixtures/library-v1-friend.json';
import practice from '../../fixtures/library-v1-practice.json';
import learning from '../../fixtures/library-v2-learning.json';

type Holder = Record<string, unknown>;
type Place = [holder: Holder, key: string];

const FIXTURES = [local, friend, practice, second, learning];

/** Every value inside a document, as the object or list that holds it and its key. */
function placesIn(value: unknown): Place[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]): Place[] => [
    [value as Holder, key],
    ...placesIn(inner),
  ]);
}

const KNOWN = placesIn(FIXTURES);
const pick = <T>(list: readonly T[], choice: number): T | undefined => list[choice % list.length];
const choice = fc.noBias(fc.nat());

const oddCharacter = fc.constantFrom(
  ...'0189 +-.:TZ"\\,[]{}\0\n\u00a0\u202e\ufeff４한😀',
  '\ud83d',
  '\ude00',
);
const time = fc
  .tuple(fc.date({ noInvalidDate: true }), fc.constantFrom('Z', '+09:00', '-23:59', '+99:99', ''))
  .map(([date, zone]) => date.toISOString().replace('Z', zone));
const strangeValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -1, max: 300 }),
  fc.string({ unit: fc.constantFrom(...'1234567'), maxLength: 43, size: 'max' }),
  fc.string({ unit: oddCharacter, maxLength: 30, size: 'max' }),
  fc.constantFrom('won-2', 'draw', 'win', 'turn-1', '__proto__', 'constructor', 2 ** 53, 0.5),
  fc.constantFrom('0000-01-01T00:00:00+01:00', '9999-12-31T24:00:00Z', '2026-02-29T23:59:60Z'),
  time,
);

const edit = fc.record({
  kind: fc.constantFrom('replace', 'borrow', 'borrow', 'add', 'retype', 'repeat', 'drop'),
  where: choice,
  which: choice,
  value: strangeValue,
  character: oddCharacter,
});
type Edit = typeof edit extends fc.Arbitrary<infer T> ? T : never;

function apply(document: unknown, { kind, where, which, value, character }: Edit): void {
  const [holder, key] = pick(placesIn(document), where) ?? [{}, ''];
  const old = holder[key];
  // What a fixture has under the same key is likely to pass the first checks.
  const alike = KNOWN.filter(([, name]) => name === key || kind === 'add');
  const [source, name] = pick(alike, which) ?? [holder, key];
  if (kind === 'replace') holder[key] = structuredClone(value);
  else if (kind === 'borrow' || kind === 'add') holder[name] = structuredClone(source[name]);
  else if (kind === 'retype' && typeof old === 'string') {
    const at = which % (old.length + 1);
    holder[key] = old.slice(0, at) + character + old.slice(at + (where % 2));
  } else if (!Array.isArray(holder)) delete holder[key];
  else if (kind === 'repeat') holder.push(structuredClone(old));
  else holder.splice(Number(key), 1);
}

const ENCODINGS = {
  plain: (text: string) => Buffer.from(text),
  marked: (text: string) => Buffer.from(`\ufeff${text}`),
  unmarked: (text: string) => Buffer.from(text, 'utf16le'),
};

export const spoiltFiles = fc
  .record({
    fixture: fc.constantFrom(...FIXTURES),
    edits: fc.array(edit, { maxLength: 4 }),
    encoding: fc.constantFrom(...Object.values(ENCODINGS)),
    damage: fc.oneof(
      { arbitrary: fc.constant([]), weight: 4 },
      { arbitrary: fc.array(fc.tuple(choice, fc.nat(255)), { maxLength: 3 }), weight: 1 },
    ),
  })
  .map(({ fixture, edits, encoding, damage }) => {
    const document = structuredClone(fixture);
    for (const change of edits) apply(document, change);
    const bytes = encoding(JSON.stringify(document));
    for (const [at, byte] of damage) bytes[at % bytes.length] = byte;
    return bytes;
  });
