import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const bindings = path('../../target/bindings');

// One script for Node, with the real rules and English messages in it.
export default defineConfig({
  logLevel: 'error',
  publicDir: false,
  resolve: { alias: { '#wasm/game': `${bindings}/game.js` } },
  define: {
    RULES_BASE64: JSON.stringify(readFileSync(`${bindings}/game_bg.wasm`, 'base64')),
    MESSAGES: JSON.stringify(readFileSync(path('../../crates/text/locales/en/games.ftl'), 'utf8')),
  },
  build: {
    ssr: path('main.ts'),
    outDir: path('../../target/web-fuzz'),
    rolldownOptions: { output: { entryFileNames: 'main.mjs' } },
  },
  ssr: { noExternal: true },
});
