import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameView } from '#wasm/game';
import { Memo } from '../lib/Memo';
import { t } from '../lib/messages';
import { Cell } from './Cell';
import { CellTable } from './CellTable';
import type { CellView, ColumnView, Mark, Names, Player, ShownCell } from './types';
import { useColumnInput } from './useColumnInput';
import { changeText, columnText, statusText } from './words';

export type { Mark, Names, Player } from './types';

/** A second press on one column within this time is the rest of a double click. */
const DOUBLE_PRESS_MS = 300;
const REFUSAL_MS = 3000;
/** A reply within this time is spoken together with the move, which it could otherwise cut off. */
const QUICK_REPLY_MS = 500;

interface BoardProps {
  view: GameView;
  /** Called only for a column that `view` says can be played. */
  onPlay(column: number): void;
  marks?: readonly Mark[] | undefined;
  /** Takes no move, as while the opponent thinks. */
  locked?: boolean | undefined;
  names?: Names | undefined;
  /** Stands in for the usual words of the status line. */
  status?: string | undefined;
  /** The next stone will come by itself, and probably at once. */
  replyDue?: boolean | undefined;
}

function show(cell: CellView, lastCell: string | undefined, all: readonly Mark[]): ShownCell {
  const last = cell.name === lastCell;
  const marks = all.filter((mark) => mark.cell === cell.name);
  const advice = marks.map(({ kind, player, label }) => `${kind} ${player} ${label}`);
  return { cell, last, marks, look: `${cell.stone} ${cell.win} ${last} ${advice}` };
}

/** What a column's button holds. It is drawn again only if it would look different. */
function contents(column: ColumnView, cells: ShownCell[], preview: Player | null): JSX.Element {
  const draw = (): JSX.Element => (
    <>
      <span class="board-number">{column.column}</span>
      {[...cells].reverse().map(({ cell, last, marks }) => (
        <Cell
          key={cell.name}
          cell={cell}
          last={last}
          preview={cell.name === column.landing ? preview : null}
          marks={marks}
        />
      ))}
      <span class="board-letter" data-letter={column.cells[0]?.name[0]} />
    </>
  );
  return <Memo on={`${preview} ${cells.map(({ look }) => look)}`} draw={draw} />;
}

/** The playable board with its status line. It knows only what `view` tells it. */
export function Board(props: BoardProps): JSX.Element {
  const { view, onPlay, marks = [], locked, names, replyDue } = props;
  const status = props.status ?? statusText(view, names);
  const [refusal, setRefusal] = useState<{ column: number; moves: string } | null>(null);
  const [spoken, setSpoken] = useState({ text: '', count: 0 });
  const lastPress = useRef<{ column: number; time: number } | null>(null);
  const lastMoves = useRef(view.moves);
  const spokenOf = useRef(view);

  const say = (text: string): void => setSpoken(({ count }) => ({ text, count: count + 1 }));

  const { aim, handlers } = useColumnInput(view.columns.length, (column, time) => {
    const previous = lastPress.current;
    if (locked || (previous?.column === column && time - previous.time < DOUBLE_PRESS_MS)) return;
    const target = view.columns[column - 1];
    if (target?.landing) {
      lastPress.current = { column, time };
      onPlay(column);
    } else if (view.turn) {
      lastPress.current = null;
      setRefusal({ column, moves: view.moves });
      say(t('board-full', { column }));
    } else {
      say(status);
    }
  });

  useLayoutEffect(() => {
    if (!view.moves.startsWith(lastMoves.current)) lastPress.current = null;
    lastMoves.current = view.moves;
    const before = spokenOf.current.moves;
    // A resignation changes the status and adds no move.
    if (before === view.moves && spokenOf.current.status === view.status) return;
    const speak = (): void => {
      spokenOf.current = view;
      say(changeText(before, view, status, names));
    };
    if (!replyDue || !view.moves.startsWith(before)) return speak();
    const timer = setTimeout(speak, QUICK_REPLY_MS);
    return () => clearTimeout(timer);
  }, [view, status, names, replyDue]);

  useLayoutEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => setRefusal(null), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const refused = refusal?.moves === view.moves ? refusal.column : null;
  const featured = view.winner ?? view.turn;
  const last = view.history.at(-1)?.cell;
  const shown = view.columns.map(({ cells }) => cells.map((cell) => show(cell, last, marks)));

  return (
    <div class={view.winner ? 'board board-won' : 'board'}>
      <p class={refused ? 'board-status refused' : 'board-status'} data-status={view.status}>
        {featured && <span class={`stone stone-${featured}`} />}
        <span>{refused ? t('board-full', { column: refused }) : status}</span>
      </p>
      <fieldset class="board-frame" aria-label={t('board-label')}>
        {view.columns.map((column, index) => {
          const open = column.landing !== null && !locked;
          const aimed = open && aim === column.column;
          return (
            <button
              key={column.column}
              type="button"
              class="board-column"
              data-column={column.column}
              data-full={column.full && view.turn ? '' : undefined}
              data-aimed={aimed ? '' : undefined}
              data-refused={refused === column.column ? '' : undefined}
              aria-disabled={open ? undefined : 'true'}
              aria-label={columnText(column)}
              {...handlers(column.column)}
            >
              {contents(column, shown[index] ?? [], aimed ? view.turn : null)}
            </button>
          );
        })}
      </fieldset>
      <CellTable columns={view.columns} cells={shown.flat()} names={names} />
      <p class="visually-hidden" aria-live="polite" data-announcer="">
        {/* A new node each time, so that the same words are spoken again. */}
        <span key={spoken.count}>{spoken.text}</span>
      </p>
    </div>
  );
}
