import { type StorageProblem, Stored } from '../lib/stored';
import { LIBRARY } from './format';
import { type KeptGame, type Library, withGames, withoutGame } from './games';
import { mergePractice, NO_PRACTICE, type Practice } from './practice';

/** Where the mistakes found in each game are cached. They can always be worked out again. */
export const MISTAKES_KEY = 'samok.cache.mistakes';

/** The finished games and the progress with puzzles on this device. */
export class LibraryStore extends Stored<Library> {
  /** Finished games that could not be saved yet. */
  unkept: KeptGame[] = [];

  constructor() {
    super(LIBRARY);
  }

  /** How many of the games were new, or null if saving failed and nothing was added. */
  add(games: readonly KeptGame[], practice = NO_PRACTICE): number | null {
    const before = this.refresh().value.games.length;
    const save = (): boolean =>
      this.commit((library) => ({
        ...withGames(library, games),
        practice: mergePractice(library.practice, practice),
      }));
    const saved = save() || (this.problem === 'unavailable' && dropCache() && save());
    return saved ? this.value.games.length - before : null;
  }

  /** Adds a game that has just finished, if one has, and those that found no room before. */
  keep(finished: KeptGame | null = null): void {
    if (finished) this.unkept.push(finished);
    if (this.unkept.length > 0 && this.add(this.unkept) !== null) this.unkept = [];
  }

  get whyUnkept(): StorageProblem | null {
    return this.unkept.length > 0 ? this.problem : null;
  }

  /** Progress that cannot be saved still lasts for as long as the page is open. */
  practise(change: (practice: Practice) => Practice): void {
    this.update((library) => ({ ...library, practice: change(library.practice) }));
    if (this.problem === 'unavailable' && dropCache()) this.update((library) => library);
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
