import { type JSX, render } from 'preact';
import init from '#wasm/game';

/** Loads the rules and whatever else is `needed`, then draws the page in place of what the server put in `#NAME`. */
export function startPage<T = undefined>(
  name: string,
  page: (loaded: T) => JSX.Element,
  needed?: Promise<T>,
): void {
  const root = document.getElementById(name);
  if (!root) throw new Error(`The page has no #${name}`);
  Promise.all([needed, init()]).then(
    ([loaded]) => {
      root.replaceChildren();
      render(page(loaded as T), root);
    },
    (error: unknown) => {
      console.error(error);
      root.querySelector('[data-loading]')?.replaceChildren();
      root.querySelector('[data-load="slow"]')?.remove();
      root.querySelector('[data-load="failed"]')?.removeAttribute('hidden');
    },
  );
}
