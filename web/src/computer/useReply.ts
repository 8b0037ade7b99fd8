import { useLayoutEffect } from 'preact/hooks';
import type { GameView } from '#wasm/game';
import { ask, type CallOptions } from '../engine/client';
import { replyOf } from '../engine/reply';
import { type Answer, useAnswer } from '../engine/useAnswer';
import type { Stored } from '../lib/stored';
import { type Match, momentOf, play } from './match';

/** A game moves faster than a lesson does. */
const BEAT_MS = 150;

function replyTo({ moves, level, seed }: Match, options: CallOptions): Promise<number | null> {
  return replyOf(ask('computerMove', { moves, level, seed }, options), BEAT_MS);
}

/** Plays the computer's moves in a stored game, which `game` shows. */
export function useReply(
  store: Stored<Match>,
  game: GameView,
): { thinking: boolean; reply: Answer<number | null> } {
  const match = store.value;
  const moment = momentOf(match);
  const thinking = game.turn !== null && game.turn !== match.player;
  const reply = useAnswer((options) => replyTo(match, options), thinking ? moment : null);
  useLayoutEffect(() => {
    if (reply.value !== null) play(store, match, reply.value);
  }, [reply.value, moment]);
  return { thinking, reply };
}
