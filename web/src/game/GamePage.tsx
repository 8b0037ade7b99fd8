import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { play, view } from '#wasm/game';
import { Board, type Names } from '../board/Board';
import { t } from '../lib/messages';
import { MoveList } from './MoveList';
import { Scoreboard } from './Scoreboard';
import {
  afterMove,
  type Series,
  withName,
  withNewGame,
  withoutScore,
  withSeatsSwapped,
} from './series';
import type { SeriesStore } from './store';

export function GamePage({ store }: { store: SeriesStore }): JSX.Element {
  const [, redraw] = useState({});
  const { series, problem } = store;
  const game = useMemo(() => view(series.moves), [series.moves]);
  const names: Names = [series.people[0].name, series.people[1].name];

  useLayoutEffect(() => {
    const refresh = (): void => {
      store.refresh();
      redraw({});
    };
    // A page that comes back from the history cache has missed its storage events.
    const events = ['storage', 'pageshow'];
    for (const event of events) addEventListener(event, refresh);
    return () => {
      for (const event of events) removeEventListener(event, refresh);
    };
  }, [store]);

  function update(change: (series: Series) => Series): void {
    store.update(change);
    redraw({});
  }

  function playColumn(column: number): void {
    const meantFor = store.series.moves;
    update((now) => {
      // If another tab has moved on, show its position and play nothing on it.
      const playable = now.moves === meantFor && view(now.moves).columns[column - 1]?.landing;
      return playable ? afterMove(now, play(now.moves, column)) : now;
    });
  }

  return (
    <>
      <Board view={game} names={names} onPlay={playColumn} />
      <div class="game-actions">
        <button
          type="button"
          class={game.turn ? 'button' : 'button primary'}
          data-action="new-game"
          onClick={() => update(withNewGame)}
        >
          {t('game-new')}
        </button>
        <button
          type="button"
          class="button"
          data-action="swap"
          // A double click would swap back.
          onClick={(event) => event.detail < 2 && update(withSeatsSwapped)}
        >
          {t('game-swap')}
        </button>
      </div>
      <Scoreboard
        series={series}
        featured={game.winner ?? game.turn}
        onName={(player, name) => update((now) => withName(now, player, name))}
        onReset={() => update(withoutScore)}
      />
      <MoveList history={game.history} names={names} />
      <p class="game-notice" role="status" data-storage={problem ?? undefined}>
        {problem && t(`game-storage-${problem}`)}
      </p>
    </>
  );
}
