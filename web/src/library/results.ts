// How a kept game came out, in words.

import type { EndedBy, GameRecord, Player, Ruling } from '#wasm/game';
import { who } from '../board/words';
import { t } from '../lib/messages';
import { seatOf } from './games';

function wonText(game: GameRecord, player: Player): string {
  const winner = seatOf(game, player);
  if (winner.kind === 'computer') return t('games-computer-won');
  if (winner.kind === 'friend') return t('games-friend-won');
  if (game.kind !== 'local') return t('games-you-won');
  return t('games-won', { who: who(player, [winner.name, winner.name]) });
}

const decidedText = (game: GameRecord, winner: Player | null): string =>
  t('games-decided', { result: winner ? wonText(game, winner) : t('games-draw') });

const RESULTS: Record<EndedBy, (game: GameRecord, winner: Player) => string> = {
  four: wonText,
  'full-board': () => t('games-draw'),
  resignation: (game, winner) =>
    t(seatOf(game, winner).kind === 'person' ? 'games-friend-resigned' : 'games-resigned'),
  time: (game, winner) =>
    t(seatOf(game, winner).kind === 'person' ? 'games-won-on-time' : 'games-lost-on-time'),
  decision: (game) => decidedText(game, game.end.winner),
};

const RULINGS: Record<Ruling, (game: GameRecord) => string> = {
  'won-1': (game) => decidedText(game, 1),
  'won-2': (game) => decidedText(game, 2),
  draw: (game) => decidedText(game, null),
  'both-absent': () => t('games-both-absent'),
};

export const resultText = (game: GameRecord): string =>
  game.ruling ? RULINGS[game.ruling](game) : RESULTS[game.end.by](game, game.end.winner ?? 1);
