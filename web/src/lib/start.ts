import { type JSX, render } from 'preact';
import init from '#wasm/game';

/** Loads the rules, then draws the page in place of what the server put in `#NAME`. */
export function startPage(name: string, page: () => JSX.Element): void {
  const root = document.getElementById(name);
  if (!root) throw new Error(`The page has no #${name}`);
  init().then(
    () => {
      root.replaceChildren();
      render(page(), root);
    },
    (error: unknown) => {
      console.error(error);
      root.querySelector('[data-loading]')?.replaceChildren();
      root.querySelector('[data-load="slow"]')?.remove();
      root.querySelector('[data-load="failed"]')?.removeAttribute('hidden');
    },
  );
}
