import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PLAYERS } from '../board/types';
import { who } from '../board/words';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { Time } from '../lib/Time';
import { identity, type KeptGame, seatName, seatOf } from './games';

const PAGE = 30;

interface Props {
  games: readonly KeptGame[];
  /** Games deleted since the page was opened. Each keeps its row, so that it can be put back. */
  deleted: ReadonlySet<string>;
  onToggle(game: KeptGame): void;
}

export function GameList({ games, deleted, onToggle }: Props): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const list = useRef<HTMLOListElement>(null);

  useLayoutEffect(() => {
    if (shown > PAGE) list.current?.children[shown - PAGE]?.querySelector('a')?.focus();
  }, [shown]);

  return (
    <>
      <ol class="kept-games" ref={list}>
        {games
          .slice(-shown)
          .reverse()
          .map((game) => (
            <Row
              key={identity(game)}
              game={game}
              gone={deleted.has(identity(game))}
              onToggle={() => onToggle(game)}
            />
          ))}
      </ol>
      {games.length > shown && (
        <button
          type="button"
          class="button"
          data-action="more"
          onClick={() => setShown(shown + PAGE)}
        >
          {t('games-more', { count: games.length - shown })}
        </button>
      )}
    </>
  );
}

function resultText(game: KeptGame): string {
  if (game.result === 'draw') return t('games-draw');
  const player = game.result === 'won-1' ? 1 : 2;
  const winner = seatOf(game, player);
  if (game.resigned)
    return t(winner.kind === 'person' ? 'games-friend-resigned' : 'games-resigned');
  if (winner.kind === 'computer') return t('games-computer-won');
  if (winner.kind === 'friend') return t('games-friend-won');
  if (game.kind !== 'local') return t('games-you-won');
  return t('games-won', { who: who(player, [winner.name, winner.name]) });
}

function Row(props: { game: KeptGame; gone: boolean; onToggle(): void }): JSX.Element {
  const { game, gone, onToggle } = props;
  const id = `game-${identity(game).replace(' ', '-')}`;
  return (
    <li class="card" data-game={gone ? undefined : game.moves} data-deleted={gone ? '' : undefined}>
      <div id={id}>
        <p class="kept-names">
          {PLAYERS.map((player) => (
            <span key={player}>
              <span class={`stone stone-${player}`} /> <bdi>{seatName(game, player)}</bdi>{' '}
            </span>
          ))}
        </p>
        <p>
          {gone ? t('games-deleted') : resultText(game)} ·{' '}
          {t('games-length', { count: game.moves.length })}
        </p>
        <Time at={game.ended} />
      </div>
      <div class="kept-actions">
        <a class="button" href={pageLink('review', game.moves)} aria-describedby={id}>
          {t('games-review')}
        </a>
        <button
          type="button"
          class="button quiet"
          data-action={gone ? 'restore' : 'delete'}
          aria-describedby={id}
          // A double click would put it straight back.
          onClick={(event) => event.detail < 2 && onToggle()}
        >
          {t(gone ? 'games-restore' : 'games-delete')}
        </button>
      </div>
    </li>
  );
}
