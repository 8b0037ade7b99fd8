// Library text that is on its way into the database.
//
// Writing to the database takes time, and the page may close before that is done. So a game or a
// try is first written here, at once, under a key of its own.
// Version 1 kept its whole library under one key, which is moved in the same way.

import { randomOrigin } from './games';

export const VERSION_1_KEY = 'samok.library';
const WAITING = 'samok.library.waiting.';

type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> & { keys(): string[] };

export interface Entry {
  key: string;
  text: string;
  /** Takes it out, unless another tab has written something else there since. */
  remove(): void;
}

/** Reaching a storage can throw, so that is put off until it is used. */
const shelfIn = (storage: () => Storage): Shelf => ({
  keys: () => Object.keys(storage()),
  getItem: (key) => storage().getItem(key),
  setItem: (key, text) => storage().setItem(key, text),
  removeItem: (key) => storage().removeItem(key),
});

const inMemory = new Map<string, string>();

/** The most lasting first. The tab's own storage has room when the site's is full. */
const SHELVES: Shelf[] = [
  shelfIn(() => localStorage),
  shelfIn(() => sessionStorage),
  {
    keys: () => [...inMemory.keys()],
    getItem: (key) => inMemory.get(key) ?? null,
    setItem: (key, text) => inMemory.set(key, text),
    removeItem: (key) => inMemory.delete(key),
  },
];

export const isInboxKey = (key: string | null): boolean =>
  key === VERSION_1_KEY || Boolean(key?.startsWith(WAITING));

export function putInInbox(text: string): void {
  const key = `${WAITING}${Date.now()}.${randomOrigin()}`;
  for (const shelf of SHELVES) {
    try {
      shelf.setItem(key, text);
      return;
    } catch {
      // It is full or blocked, so the next one is tried.
    }
  }
}

function entriesOn(shelf: Shelf): Entry[] {
  const entry = (key: string): Entry[] => {
    const text = shelf.getItem(key);
    const remove = (): void => {
      if (shelf.getItem(key) === text) shelf.removeItem(key);
    };
    return text === null ? [] : [{ key, text, remove }];
  };
  try {
    return shelf.keys().filter(isInboxKey).flatMap(entry);
  } catch {
    return [];
  }
}

/** The oldest first. */
export const inbox = (): Entry[] =>
  SHELVES.flatMap(entriesOn).sort((a, b) => (a.key < b.key ? -1 : 1));
