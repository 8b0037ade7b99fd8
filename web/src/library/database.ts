// The library in IndexedDB. Each change is one transaction, so no tab can undo another's.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Habit } from '#wasm/engine';
import type { GameKind, GameRecord } from '#wasm/game';
import type { Library } from './format';
import {
  type Attempt,
  type Card,
  hasPractice,
  type Milestone,
  mergePractice,
  milestoneKey,
  NO_PRACTICE,
  type Opening,
  type Practice,
  questionKey,
} from './practice';

interface Schema extends DBSchema {
  games: {
    key: string;
    value: GameRecord;
    indexes: { ended: string; moves: string; kind: [GameKind, string] };
  };
  attempts: { key: string; value: Attempt };
  cards: { key: string; value: Card };
  openings: { key: string; value: Opening };
  milestones: { key: string; value: Milestone };
  /** Text that was found damaged, kept for the user to download. */
  unread: { key: number; value: string };
  /** A cache of each game's habits, by its moves. */
  mistakes: { key: string; value: { version: number; of: string; shown: Habit[] } };
}

export type Database = IDBPDatabase<Schema>;

/** Each step takes the database from one version to the next, starting from none. */
const MIGRATIONS: ((database: Database) => void)[] = [
  (database) => {
    const games = database.createObjectStore('games', { keyPath: 'id' });
    games.createIndex('ended', 'ended');
    games.createIndex('moves', 'moves');
    games.createIndex('kind', ['kind', 'ended']);
    database.createObjectStore('attempts', { keyPath: 'puzzle' });
    database.createObjectStore('cards');
    database.createObjectStore('unread', { autoIncrement: true });
    database.createObjectStore('mistakes');
  },
  (database) => {
    database.createObjectStore('openings', { keyPath: 'moves' });
    database.createObjectStore('milestones');
  },
];

const PRACTICE = ['attempts', 'cards', 'openings', 'milestones'] as const;

/** Below this, asking after each game is quicker than listing the ids of all that are there. */
const FEW_GAMES = 100;

let connection: Promise<Database> | null = null;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

/** Runs a task on the database. After a failure the next task connects afresh. */
export async function withDatabase<T>(task: (database: Database) => Promise<T>): Promise<T> {
  try {
    connection ??= openDB<Schema>('samok', MIGRATIONS.length, {
      upgrade(database, from) {
        for (const migrate of MIGRATIONS.slice(from)) migrate(database);
      },
      // An open connection would hold up a later version's upgrade in another tab.
      blocking: disconnect,
      terminated: disconnect,
    });
    return await task(await connection);
  } catch (error) {
    disconnect();
    throw error;
  }
}

export interface Source {
  /** It was played on this device a moment ago. See `mergePractice`. */
  justMade?: boolean;
  /** The damaged text that it was salvaged from. */
  damaged?: string | undefined;
}

/** Adds all of a library or, if that fails, nothing. Returns how many of its games were new. */
export async function add(database: Database, added: Library, source: Source): Promise<number> {
  // The caller may now drop its own copy, so the change must be on the disk.
  const change = database.transaction(['games', 'unread', ...PRACTICE], 'readwrite', {
    durability: 'strict',
  });
  const [games, unread] = [change.objectStore('games'), change.objectStore('unread')];
  const [attempts, cards] = [change.objectStore('attempts'), change.objectStore('cards')];
  const [openings, milestones] = [change.objectStore('openings'), change.objectStore('milestones')];

  async function addGames(): Promise<number> {
    const known = new Set(
      added.games.length < FEW_GAMES
        ? await Promise.all(added.games.map(({ id }) => games.getKey(id)))
        : await games.getAllKeys(),
    );
    const fresh = added.games.filter(({ id }) => !known.has(id));
    await Promise.all(fresh.map((game) => games.add(game)));
    return fresh.length;
  }

  async function addPractice(): Promise<void> {
    if (!hasPractice(added.practice)) return;
    const own = {
      attempts: await attempts.getAll(),
      cards: await cards.getAll(),
      openings: await openings.getAll(),
      milestones: await milestones.getAll(),
    };
    const merged = mergePractice(own, added.practice, source.justMade);
    const unchanged = new Set<object>(Object.values(own).flat());
    const isNew = (record: object): boolean => !unchanged.has(record);
    await Promise.all([
      ...merged.attempts.filter(isNew).map((attempt) => attempts.put(attempt)),
      ...merged.cards.filter(isNew).map((card) => cards.put(card, questionKey(card))),
      ...merged.openings.filter(isNew).map((opening) => openings.put(opening)),
      ...merged.milestones.filter(isNew).map((one) => milestones.put(one, milestoneKey(one))),
    ]);
  }

  async function setAside(text: string | undefined): Promise<void> {
    if (text !== undefined && !(await unread.getAll()).includes(text)) await unread.add(text);
  }

  const steps = Promise.all([addGames(), addPractice(), setAside(source.damaged)]);
  // A request that fails ends the transaction by itself, but one that throws does not.
  steps.catch(() => change.abort()).catch(() => {});
  const [[count]] = await Promise.all([steps, change.done]);
  return count;
}

/** The latest games of one kind or of any, the newest first. */
export async function latest(
  database: Database,
  count: number,
  kind: GameKind | undefined,
  counts: (game: GameRecord) => boolean,
): Promise<GameRecord[]> {
  const { store } = database.transaction('games');
  // In IndexedDB an array sorts after every string, so this range holds all games of the kind.
  let cursor = await (kind
    ? store.index('kind').openCursor(IDBKeyRange.bound([kind], [kind, []]), 'prev')
    : store.index('ended').openCursor(null, 'prev'));
  const games = [];
  while (cursor && games.length < count) {
    if (counts(cursor.value)) games.push(cursor.value);
    cursor = await cursor.continue();
  }
  return games;
}

export async function practice(database: Database): Promise<Practice> {
  const reading = database.transaction(PRACTICE);
  const [attempts, cards, openings, milestones] = await Promise.all([
    reading.objectStore('attempts').getAll(),
    reading.objectStore('cards').getAll(),
    reading.objectStore('openings').getAll(),
    reading.objectStore('milestones').getAll(),
  ]);
  return mergePractice(NO_PRACTICE, { attempts, cards, openings, milestones });
}
