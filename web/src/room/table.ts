// A room's state as one visitor sees it.

import { type GameView, view } from '#wasm/game';
import { resignedTo } from '../board/resigned';
import { type Names, otherPlayer, type Player } from '../board/types';
import { who } from '../board/words';
import { t } from '../lib/messages';
import { isResult } from '../library/games';
import type { RoomState, SeatState } from './api';
import type { Move, Side, Standing } from './seats';

export function ownSitter(state: RoomState, side: Side | undefined): SeatState | null {
  return side ? state[side] : null;
}

export function opponentOf(state: RoomState, side: Side | undefined): SeatState | null {
  return side ? state[side === 'host' ? 'guest' : 'host'] : null;
}

export function sitterOf({ host, guest }: RoomState, player: Player): SeatState | null {
  return host.player === player ? host : guest;
}

export function namesOf(state: RoomState): Names {
  return [sitterOf(state, 1)?.name ?? '', sitterOf(state, 2)?.name ?? ''];
}

export function standingOf(state: RoomState, side: Side): Standing {
  if (!state.guest) return 'alone';
  if (isResult(state.status)) return 'over';
  return state.status === `turn-${state[side]?.player}` ? 'turn' : 'waiting';
}

/** The server's game, with one's own stone on it while that is on its way. */
export function boardOf(state: RoomState, unsent: Move | null): GameView {
  const game = view(state.moves);
  if (state.resigned) return resignedTo(game, otherPlayer(state.resigned));
  const isNext = unsent?.game === state.game && unsent.ply === state.moves.length + 1;
  return isNext && game.columns[unsent.column - 1]?.landing
    ? view(state.moves + unsent.column)
    : game;
}

/** The status line, unless the board's usual words will do. */
export function statusOf(state: RoomState, game: GameView, own?: Player): string | undefined {
  if (state.resigned && game.winner) {
    const names = namesOf(state);
    if (game.winner === own)
      return t('room-status-they-resigned', { who: who(state.resigned, names) });
    return t('room-status-by-resignation', { who: who(game.winner, names) });
  }
  if (game.winner === own) return t('room-status-won');
  if (game.turn === own) return t(state.guest ? 'room-status-turn' : 'room-status-early');
  return own && !state.guest ? t('room-status-waiting') : undefined;
}
