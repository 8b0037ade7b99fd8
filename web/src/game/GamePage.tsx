import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { advice, view } from '#wasm/game';
import { Board, type Names } from '../board/Board';
import { ReviewLink } from '../board/Links';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { useStorage } from '../lib/stored';
import { CoachNote, CoachSwitch } from './Coach';
import { MoveList } from './MoveList';
import { Notice } from './Notice';
import { Scoreboard } from './Scoreboard';
import { SeatName } from './SeatName';
import {
  hasScore,
  type Series,
  withName,
  withNewGame,
  withoutScore,
  withSeatsSwapped,
} from './series';
import type { GameStore } from './store';

export function GamePage({ store }: { store: GameStore }): JSX.Element {
  const redraw = useStorage(store);
  const series = store.series.value;
  const { coach } = store.settings.value;
  const game = useMemo(() => view(series.moves), [series.moves]);
  const advised = useMemo(() => (coach && game.turn ? advice(game.moves) : null), [coach, game]);
  const names: Names = [series.people[0].name, series.people[1].name];
  const untouched = !series.moves && !hasScore(series);

  function update(change: (series: Series) => Series): void {
    store.series.update(change);
    redraw();
  }

  function playColumn(column: number): void {
    store.play(column);
    redraw();
  }

  function switchCoach(): void {
    store.settings.update((settings) => ({ ...settings, coach: !coach }));
    redraw();
  }

  return (
    <>
      <Board view={game} names={names} marks={advised?.marks} onPlay={playColumn} />
      <div class="game-actions">
        {game.turn ? (
          <a
            class={untouched ? 'button primary' : 'button'}
            data-action="guide"
            href={pageLink('guide')}
          >
            {t('game-guide')}
          </a>
        ) : (
          <ReviewLink moves={game.moves} primary />
        )}
        <button
          type="button"
          class="button"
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
        wins={[series.people[0].wins, series.people[1].wins]}
        draws={series.draws}
        featured={game.winner ?? game.turn}
        seat={(player) => (
          <SeatName
            player={player}
            name={names[player - 1] ?? ''}
            onName={(name) => update((now) => withName(now, player, name))}
          />
        )}
      >
        <button
          type="button"
          class="button quiet"
          data-action="reset-score"
          aria-disabled={!hasScore(series)}
          onClick={() => update(withoutScore)}
        >
          {t('game-reset-score')}
        </button>
        <CoachSwitch on={coach} onSwitch={switchCoach} />
      </Scoreboard>
      <CoachNote advice={advised} />
      <MoveList history={game.history} names={names} />
      <Notice
        catalogue="game"
        problem={store.series.problem}
        unkept={store.library.whyUnkept}
        reviewable={!game.turn}
      />
    </>
  );
}
