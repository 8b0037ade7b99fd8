// As much of a page as the import needs: its messages, the rules and a database in memory.

import 'fake-indexeddb/auto';
import { initSync } from '#wasm/game';

declare const MESSAGES: string;
declare const RULES_BASE64: string;

const ignore = (): void => undefined;

Object.assign(globalThis, {
  document: {
    documentElement: { lang: 'en', dataset: {} },
    getElementById: () => ({ textContent: JSON.stringify(MESSAGES) }),
    addEventListener: ignore,
  },
  addEventListener: ignore,
  window: {},
  navigator: {},
});

// A page logs a missing message or argument, and goes on.
console.error = (message: string) => {
  throw new Error(message);
};

initSync({ module: Buffer.from(RULES_BASE64, 'base64') });
