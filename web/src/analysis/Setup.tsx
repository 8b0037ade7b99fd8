import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameView, Player } from '#wasm/game';
import { Cell } from '../board/Cell';
import { colour } from '../board/words';
import { ask } from '../engine/client';
import { t } from '../lib/messages';
import { Confirm } from './Confirm';
import { type OpenGame, useReading } from './useReading';

type Stones = Readonly<Record<string, Player | null>>;

const BRUSHES = [1, 2, null] as const;

interface Props {
  /** The board to start from. */
  view: GameView;
  onOpen: OpenGame;
  onCancel(): void;
}

/** A board whose cells take any stone. Whether a game leads there is the engine's to say. */
export function Setup({ view, onOpen, onCancel }: Props): JSX.Element {
  const cells = view.scene.columns.flatMap((column) => column.cells);
  const [stones, setStones] = useState<Stones>(() =>
    Object.fromEntries(cells.map(({ name, stone }) => [name, stone])),
  );
  const [brush, setBrush] = useState<Player | null>(view.turn ?? 1);
  const reader = useReading(onOpen);
  const form = useRef<HTMLFormElement>(null);
  const cellsOf = (player: Player): string[] =>
    Object.keys(stones).filter((name) => stones[name] === player);

  useLayoutEffect(() => {
    form.current?.querySelector<HTMLElement>(':checked')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  function change(next: Stones): void {
    reader.forget();
    setStones(next);
  }

  function submit(event: Event): void {
    event.preventDefault();
    reader.read((options) => ask('readStones', [cellsOf(1), cellsOf(2)], options));
  }

  return (
    <>
      <div class="board setup">
        <div class="board-bar">
          <p class="board-status" data-long="">
            {t('analysis-setup-hint')}
          </p>
        </div>
        <fieldset class="board-frame" aria-label={t('analysis-setup')}>
          {view.scene.columns.map((column) => (
            <div key={column.column} class="board-column">
              <span class="board-number">{column.column}</span>
              {[...column.cells].reverse().map(({ name, row }) => {
                const stone = stones[name] ?? null;
                return (
                  <button
                    key={name}
                    type="button"
                    aria-label={`${name}, ${stone ? colour(stone) : t('board-cell-empty')}`}
                    onClick={() => change({ ...stones, [name]: stone === brush ? null : brush })}
                  >
                    <Cell
                      cell={{
                        name,
                        row,
                        stone,
                        win: false,
                        last: false,
                        better: false,
                        marks: [],
                        label: null,
                      }}
                      preview={null}
                    />
                  </button>
                );
              })}
              <span class="board-letter" data-letter={column.cells[0]?.name[0]} />
            </div>
          ))}
        </fieldset>
      </div>
      <form ref={form} class="sidebar" onSubmit={submit}>
        <fieldset class="actions brushes" aria-label={t('analysis-brush')}>
          {BRUSHES.map((player) => (
            <label key={player} data-brush={player ?? 0}>
              <input
                type="radio"
                name="brush"
                checked={brush === player}
                onChange={() => setBrush(player)}
              />
              <span class="button">
                {player && <span class={`stone stone-${player}`} />}
                {player
                  ? t('analysis-brush-count', {
                      colour: colour(player),
                      count: cellsOf(player).length,
                    })
                  : t('analysis-erase')}
              </span>
            </label>
          ))}
        </fieldset>
        <Confirm problem={reader.problem} working={reader.working} onCancel={onCancel} />
        <p class="hint">{t('analysis-setup-rule')}</p>
        <button type="button" class="button quiet" data-action="clear" onClick={() => change({})}>
          {t('analysis-clear')}
        </button>
      </form>
    </>
  );
}
