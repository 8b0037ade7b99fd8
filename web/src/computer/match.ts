import { type GameView, view } from '#wasm/game';
import { resignedTo } from '../board/resigned';
import { otherPlayer, type Player } from '../board/types';
import { computerGame, type KeptGame } from '../library/games';

export const LEVELS: readonly number[] = [1, 2, 3, 4, 5, 6, 7];

/** Whom the person plays, and on which side. */
export interface Pairing {
  level: number;
  player: Player;
}

/** One game against the computer. */
export interface Match extends Pairing {
  /** With the level and the moves it fixes the computer's reply, so a reload changes nothing. */
  seed: number;
  moves: string;
  resigned: boolean;
  /** When the person last did something in it, as `Date.toISOString` writes it. */
  touched: string;
}

export function newMatch({ level, player }: Pairing): Match {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { level, player, seed, moves: '', resigned: false, touched: new Date().toISOString() };
}

/** The same only for the same moment of the same game. */
export function momentOf({ level, player, seed, moves, resigned }: Match): string {
  return [level, player, seed, moves, resigned].join(' ');
}

export function computerSide({ player }: Pairing): Player {
  return otherPlayer(player);
}

/** The game as the board draws it. Resigning ends it as a win does. */
export function boardOf(match: Match): GameView {
  const game = view(match.moves);
  return match.resigned ? resignedTo(game, computerSide(match)) : game;
}

/** Its record, if it is over. Two tabs that both make the last move write the same one. */
export function recordOf(match: Match): KeptGame | null {
  const record = computerGame(view(match.moves), match);
  return record && { ...record, ended: match.touched };
}
