import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const entries = readdirSync(path('src/pages'))
  .filter((file) => /\.(tsx?|css)$/.test(file))
  .map((file) => path(`src/pages/${file}`));

export default defineConfig({
  base: './',
  publicDir: false,
  resolve: {
    alias: [{ find: /^#wasm\/(.+)$/, replacement: `${path('../target/bindings')}/$1.js` }],
  },
  worker: { format: 'es' },
  build: {
    outDir: path('../crates/site/generated/web'),
    emptyOutDir: true,
    manifest: 'manifest.json',
    // The content security policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: entries },
  },
});
