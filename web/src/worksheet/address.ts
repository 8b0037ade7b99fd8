import type { SheetSettings, SheetWish } from '#wasm/progress';
import { pageLink } from '../lib/links';

export function wishFromAddress(): SheetWish {
  const query = new URLSearchParams(location.search);
  // A name that is given twice gets a value that is refused, so that neither wins unnoticed.
  const read = (name: string): string | null =>
    query.has(name) ? query.getAll(name).join(',') : null;
  return {
    theme: read('theme'),
    difficulty: read('difficulty'),
    pages: read('pages'),
    seed: read('seed'),
  };
}

export function wishOf({ theme, difficulty, pages, seed }: SheetSettings): SheetWish {
  return { theme, difficulty, pages: pages > 1 ? `${pages}` : null, seed: `${seed}` };
}

export function sheetLink(settings: SheetSettings): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(wishOf(settings))) if (value) query.set(name, value);
  return `${location.origin}${pageLink('worksheet')}?${query}`;
}
