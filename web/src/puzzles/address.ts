import type { Wish } from '#wasm/puzzles';
import { pageLink } from '../lib/links';

export function wishFromAddress(): Wish {
  const query = new URLSearchParams(location.search);
  const read = (name: string): string | null => query.get(name)?.trim().toLowerCase() || null;
  return { id: read('id'), theme: read('theme'), mode: read('mode') };
}

export function wishLink(wish: Partial<Wish>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(wish)) if (value) query.set(name, value);
  return [pageLink('puzzles'), query.toString()].filter(Boolean).join('?');
}
