// What visitors have saved, from the fixtures. The logic tests use it too.

import { readFileSync } from 'node:fs';

export const fixture = (name: string): string =>
  readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');

/** Where version 1 kept the library. */
export const LIBRARY_KEY = 'samok.library';

export const LIBRARY_1 = fixture('library-v1');
/** Its puzzles are not in the set. */
export const PRACTICE_1 = fixture('library-v1-practice');
/** Some of everything, from 1 to 3 June 2026. */
export const LEARNING = fixture('library-v2-learning');

/** The texts that a release left in local storage, by their keys. */
export const leftBy = (release: string): Record<string, string> =>
  JSON.parse(fixture(`${release}/storage`));

interface GameOfVersion1 {
  ended: string;
  moves: string;
  result: string;
  resigned?: boolean;
}

/** A library of version 1 as docs/dev/stored-formats.md says that it reads in version 2. */
export function upgraded(text: string) {
  const library = JSON.parse(text);
  const games = library.games.map(({ result, resigned, ...game }: GameOfVersion1) => {
    const winner = result === 'draw' ? null : Number(result.at(-1));
    const by = resigned ? 'resignation' : winner ? 'four' : 'full-board';
    const id = `v1-${Date.parse(game.ended).toString(36)}-${game.moves}`;
    return { ...game, id, end: { by, winner } };
  });
  return { ...library, version: 2, games };
}

/** An export of version 1 with this many games, a minute apart. */
export function manyGames(count: number): string {
  const library = JSON.parse(LIBRARY_1);
  const games = Array.from({ length: count }, (_, minute) => ({
    ...library.games[0],
    ended: new Date(Date.UTC(2025, 0, 1, 0, minute)).toISOString(),
  }));
  return JSON.stringify({ ...library, games });
}

export interface DatabaseDump {
  version: number;
  stores: {
    name: string;
    keyPath: string | null;
    autoIncrement: boolean;
    indexes: Record<string, string | string[]>;
    rows: { key: IDBValidKey; value: unknown }[];
  }[];
}

/** Makes the library's database. It uses nothing outside itself, so a page can run it too. */
export function restoreDatabase({ version, stores }: DatabaseDump): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('samok', version);
    request.onupgradeneeded = () => {
      for (const { name, indexes, rows, ...options } of stores) {
        const store = request.result.createObjectStore(name, options);
        for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
        for (const { key, value } of rows) store.add(value, options.keyPath ? undefined : key);
      }
    };
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}
