import { play, view } from '#wasm/game';
import { Stored } from '../lib/stored';
import { type KeptGame, localGame } from '../library/games';
import { LibraryStore } from '../library/store';
import { SERIES, SETTINGS } from './format';
import { afterMove } from './series';

/** Everything that the game page keeps. */
export class GameStore {
  readonly series = new Stored(SERIES);
  readonly settings = new Stored(SETTINGS);
  readonly library = new LibraryStore();

  refresh(): this {
    this.series.refresh();
    this.settings.refresh();
    this.library.keep();
    return this;
  }

  /** Only the press that ends a game keeps it, so neither a reload nor another tab repeats it. */
  play(column: number): void {
    const meantFor = this.series.value.moves;
    let finished: KeptGame | null = null;
    this.series.update((now) => {
      // If another tab has moved on, show its position and play nothing on it.
      if (now.moves !== meantFor || !view(now.moves).columns[column - 1]?.landing) return now;
      const game = play(now.moves, column);
      finished = localGame(game, [now.people[0].name, now.people[1].name]);
      return afterMove(now, game);
    });
    this.library.keep(finished);
  }
}
