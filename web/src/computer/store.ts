import { play } from '#wasm/game';
import { Stored } from '../lib/stored';
import { LibraryStore } from '../library/store';
import { MATCH } from './format';
import {
  boardOf,
  computerSide,
  type Match,
  momentOf,
  newMatch,
  type Pairing,
  recordOf,
} from './match';

/** Everything that the computer page keeps. */
export class MatchStore {
  readonly match = new Stored(MATCH);
  readonly library = new LibraryStore();

  refresh(): this {
    this.match.refresh();
    this.library.refresh();
    this.library.keep();
    return this;
  }

  start(pairing: Pairing): void {
    this.match.update(() => newMatch(pairing));
    this.library.keep();
  }

  play(meantFor: Match, column: number): void {
    const touched = new Date().toISOString();
    this.place({ ...meantFor, touched }, meantFor.player, column);
  }

  reply(meantFor: Match, column: number): void {
    this.place(meantFor, computerSide(meantFor), column);
  }

  resign(meantFor: Match): void {
    if (!boardOf(meantFor).turn) return;
    this.advance(meantFor, { resigned: true, touched: new Date().toISOString() });
  }

  private place(meantFor: Match, side: number, column: number): void {
    if (boardOf(meantFor).turn !== side) return;
    this.advance(meantFor, { moves: play(meantFor.moves, column).moves });
  }

  /** Does nothing if the game has moved on, here or in another tab. So a game ends only once. */
  private advance(meantFor: Match, change: Partial<Match>): void {
    if (momentOf(this.match.refresh().value) !== momentOf(meantFor)) return;
    const next = { ...meantFor, ...change };
    this.match.update(() => next);
    this.library.keep(recordOf(next));
  }
}
