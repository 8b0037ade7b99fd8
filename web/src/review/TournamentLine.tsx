// The way back from a review to the tournament that its game was played in, with the news from there.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t, useTitle } from '../lib/messages';
import { Follower, followNetwork } from '../online/follower';
import { memberLink } from '../tournament/address';
import type { TournamentState } from '../tournament/api';
import { fileGames } from '../tournament/filing';
import { openMemberships } from '../tournament/memberships';

interface Tournament {
  link: string;
  news: 'on' | 'over' | 'game' | null;
}

function newsOf({ me, phase }: TournamentState): Tournament['news'] {
  if (me?.room) return 'game';
  return phase === 'finished' ? 'over' : 'on';
}

/** Follows the tournament as the player whom the address names, if this browser holds their place. */
export function useTournament(query: URLSearchParams): Tournament | null {
  const named = query.get('tournament') ?? '';
  const code = /^[0-9A-Z]+$/.test(named) && 'api' in document.documentElement.dataset && named;
  const player = /^\d+$/.test(query.get('player') ?? '') ? Number(query.get('player')) : null;
  const [news, setNews] = useState<Tournament['news']>(null);

  useLayoutEffect(() => {
    const store = openMemberships();
    const own = store.heldIn(code || '').find((it) => it.role === 'player' && it.player === player);
    if (!own) return;
    const follower = new Follower<TournamentState>(`events/${code}`);
    follower.token = own.token;
    follower.onChange = () => {
      const { state, trouble } = follower;
      setNews(state && !trouble ? newsOf(state) : null);
      if (trouble === 'event-not-found' || trouble === 'no-seat') follower.close();
      else if (state?.me && !trouble) void fileGames(store, own.token, state.me);
    };
    follower.wake();
    const stop = followNetwork(follower);
    return () => {
      stop();
      follower.close();
    };
  }, []);

  useTitle(news === 'game' ? 'review-title-game' : null);
  return code ? { link: memberLink(code, player), news } : null;
}

export function TournamentLine({ link, news }: Tournament): JSX.Element {
  return (
    <p class="note room-line" data-tournament-news={news ?? ''}>
      <span aria-live="polite">{news && t(`review-tournament-${news}`)}</span>
      <a class={news === 'game' ? 'button primary' : 'button'} data-action="tournament" href={link}>
        {t('review-to-tournament')}
      </a>
    </p>
  );
}
