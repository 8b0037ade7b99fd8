// Export and import.

import { download } from '../lib/download';
import { t } from '../lib/messages';
import { LIBRARY, readLibrary } from './format';
import type { Library } from './games';
import { hasPractice } from './practice';
import type { LibraryStore } from './store';

/** More than any browser's local storage holds, so an export can always be imported. */
export const LIMIT_MB = 20;

export interface Outcome {
  failed: boolean;
  text: string;
}

export function saveText(name: string, text: string): void {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const file = `samok-${name}-${today.toISOString().slice(0, 10)}.json`;
  download(new Blob([text], { type: 'application/json' }), file);
}

export function exportLibrary(library: Library): void {
  saveText('library', `${LIBRARY.encode(library)}\n`);
}

/** JSON opens with an ASCII character, so a zero byte gives UTF-16 away even without a BOM. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

async function textOf(file: File): Promise<string | null> {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Guessing at another encoding could garble the names without a word.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Adds the file's games and progress to the library: all of it, or nothing. */
export async function importFile(store: LibraryStore, file: File): Promise<Outcome> {
  const refuse = (cause: string, game = 0): Outcome => {
    const reason = t(`games-refused-${cause}`, { limit: LIMIT_MB });
    const text = game ? t('games-refused-game', { game, reason }) : reason;
    return { failed: true, text: t('games-refused', { reason: text }) };
  };
  if (file.size > LIMIT_MB * 2 ** 20) return refuse('size');
  const text = await textOf(file);
  if (text === null) return refuse('encoding');
  const { library, refusal } = readLibrary(text);
  if (refusal) return refuse(refusal.cause, refusal.game);
  const added = store.add(library.games, library.practice);
  if (added === null) return refuse('storage');
  const games = t('games-imported', { added, known: library.games.length - added });
  const summary = hasPractice(library.practice)
    ? `${games} ${t('games-imported-practice')}`
    : games;
  return { failed: false, text: summary };
}
