// How a tournament stands, in words for its host.

import { t } from '../../lib/messages';
import { settingText } from '../../room/ClockField';
import type { TournamentState } from '../api';

const DAYS = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: 'long' });

export function rulesText({ system, rounds, games, clock }: TournamentState): string {
  const length =
    system === 'swiss'
      ? t('tournaments-rounds-count', { count: rounds })
      : t('tournament-round-robin', { count: rounds });
  return [length, t('tournament-games', { count: games }), clock && settingText(clock)]
    .filter(Boolean)
    .join(' · ');
}

export function progressText(state: TournamentState): string {
  const { phase, round, rounds, running, paused_games: paused, standings } = state;
  if (paused > 0) {
    return t('tournament-phase-stopped', { round, rounds, playing: running - paused, paused });
  }
  const count = phase === 'playing' ? running : standings.length;
  return t(`tournament-phase-${phase}`, { round, rounds, count });
}

export function codeText({ code, open, vacancies }: TournamentState): string {
  if (vacancies === 0) return t('tournament-code-full', { code });
  return t(open ? 'tournament-code' : 'tournament-code-closed', { code });
}

/** What becomes of someone who comes now. */
export function latecomerText({ open, vacancies, round, rounds }: TournamentState): string {
  if (vacancies === 0) return t('tournament-latecomer-full');
  if (!open) return t('tournament-latecomer-closed');
  return t(round < rounds ? 'tournament-latecomer' : 'tournament-latecomer-last');
}

export const expiryText = ({ expires }: TournamentState): string =>
  t('tournament-expires', { date: DAYS.format(expires * 1000) });
