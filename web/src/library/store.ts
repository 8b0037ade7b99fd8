import { Stored } from '../lib/stored';
import { LIBRARY } from './format';
import { type KeptGame, type Library, withGames, withoutGame } from './games';

/** Where the mistakes found in each game are cached. They can always be worked out again. */
export const MISTAKES_KEY = 'samok.cache.mistakes';

/** The finished games on this device. A change that cannot be saved is not made. */
export class LibraryStore extends Stored<Library> {
  constructor() {
    super(LIBRARY);
  }

  /** How many of the games were new, or null if they could not be saved. */
  add(games: readonly KeptGame[]): number | null {
    const before = this.refresh().value.games.length;
    const save = (): boolean => this.commit((library) => withGames(library, games));
    const saved = save() || (this.problem === 'unavailable' && dropCache() && save());
    return saved ? this.value.games.length - before : null;
  }

  remove(game: KeptGame): boolean {
    return this.commit((library) => withoutGame(library, game));
  }
}

/** Makes room for games, and says whether storage allowed that. */
function dropCache(): boolean {
  try {
    localStorage.removeItem(MISTAKES_KEY);
    return true;
  } catch {
    return false;
  }
}
