import { pageLink } from '../lib/links';

/** What the address asks for. Nothing at all means mixed puzzles. */
export interface Wish {
  id?: string | undefined;
  theme?: string | undefined;
  mode?: string | undefined;
}

export function wishFromAddress(): Wish {
  const query = new URLSearchParams(location.search);
  const read = (name: string): string | undefined =>
    query.get(name)?.trim().toLowerCase() || undefined;
  return { id: read('id'), theme: read('theme'), mode: read('mode') };
}

export function wishLink(wish: Wish): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(wish)) if (value) query.set(name, value);
  return [pageLink('puzzles'), query.toString()].filter(Boolean).join('?');
}

/** A reload, or a change of language, then shows the same puzzle. */
export function showInAddress(wish: Wish): void {
  history.replaceState(null, '', wishLink(wish));
}
