// As much of a page as the import needs: its messages, the rules and local storage.

import { initSync } from '#wasm/game';

declare const MESSAGES: string;
declare const RULES_BASE64: string;

export const storage = new Map<string, string>();

Object.assign(globalThis, {
  document: {
    documentElement: { lang: 'en', dataset: {} },
    getElementById: () => ({ textContent: JSON.stringify(MESSAGES) }),
  },
  localStorage: {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, text: string) => storage.set(key, text),
    removeItem: (key: string) => storage.delete(key),
  },
});

// A page logs a missing message or argument, and goes on.
console.error = (message: string) => {
  throw new Error(message);
};

initSync({ module: Buffer.from(RULES_BASE64, 'base64') });
