import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameView, Player, SceneColumn } from '#wasm/game';
import { Memo } from '../lib/Memo';
import { t } from '../lib/messages';
import { SHIELD_MS } from '../lib/presses';
import { useDelay } from '../lib/useDelay';
import { Cell } from './Cell';
import { CellTable } from './CellTable';
import { SceneLines } from './SceneLines';
import { asSetUp } from './setup';
import type { Names } from './types';
import { useColumnInput } from './useColumnInput';
import { changeText, columnText, statusText } from './words';

/** A second press on one column within this time is the rest of a double click. */
const DOUBLE_PRESS_MS = 300;
const REFUSAL_MS = 3000;
/** A reply within this time is spoken together with the move, which it could otherwise cut off. */
const QUICK_REPLY_MS = 500;
/** A longer status, as with a long name in it, is set smaller so that it fits on two lines. */
const LONG_STATUS = 26;

export interface BoardProps {
  view: GameView;
  /** Called only for a column that `view` says can be played. */
  onPlay(column: number): void;
  /** How many of the moves only set up the board. None of them is shown or spoken as played. */
  setup?: number | undefined;
  /** Takes no move, as while the opponent thinks. */
  locked?: boolean | undefined;
  names?: Names | undefined;
  /** Stands in for the usual words of the status line. */
  status?: string | undefined;
  /** The next stone will come by itself, and probably at once. */
  replyDue?: boolean | undefined;
  /** Shown in the status line's place. A screen reader still hears the status after each move. */
  heading?: ComponentChildren;
  /** Buttons to stand beside the status line. */
  controls?: ComponentChildren;
  /** It is one of several on its page, so the digits play only while it has the focus. */
  embedded?: boolean;
  /** The `data-` attributes by which scripts find this board. */
  hooks?: Record<`data-${string}`, string | number>;
}

/** What a column's button holds. It is drawn again only if it would look different. */
function contents({ column, cells, landing }: SceneColumn, preview: Player | null): JSX.Element {
  const draw = (): JSX.Element => (
    <>
      <span class="board-number">{column}</span>
      {[...cells].reverse().map((cell) => (
        <Cell key={cell.name} cell={cell} preview={cell.name === landing ? preview : null} />
      ))}
      <span class="board-letter" data-letter={cells[0]?.name[0]} />
    </>
  );
  return <Memo on={JSON.stringify([preview, cells])} draw={draw} />;
}

/** The playable board with its status line. It knows only what `view` tells it. */
export function Board(props: BoardProps): JSX.Element {
  const { onPlay, locked, names, replyDue, heading, setup = 0 } = props;
  const view = useMemo(() => asSetUp(props.view, setup), [props.view, setup]);
  const { columns } = view.scene;
  const status = props.status ?? statusText(view, names);
  const [refusal, setRefusal] = useState<{ column: number; moves: string } | null>(null);
  const [spoken, setSpoken] = useState({ text: '', count: 0 });
  const lastPress = useRef<{ column: number; time: number } | null>(null);
  const lockedPress = useRef<{ column: number; time: number; moves: string } | null>(null);
  const lastMoves = useRef(view.moves);
  const spokenOf = useRef(view);

  const say = (text: string): void => setSpoken(({ count }) => ({ text, count: count + 1 }));

  const hearsPage = !props.embedded && !locked;
  const { aim, frame, handlers } = useColumnInput(columns.length, hearsPage, (column, time) => {
    const repeats = (press: typeof lastPress.current, ms: number): boolean =>
      press?.column === column && time - press.time < ms;
    if (locked) lockedPress.current = { column, time, moves: view.moves };
    if (locked || repeats(lastPress.current, DOUBLE_PRESS_MS)) return;
    // A press on a locked board may take a move back. The rest of its double tap must not replay it.
    const isTakenBack = !view.moves.startsWith(lockedPress.current?.moves ?? '');
    if (isTakenBack && repeats(lockedPress.current, SHIELD_MS)) return;
    const target = columns[column - 1];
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
      say(changeText(before, view, setup, status, names));
    };
    if (!replyDue || !view.moves.startsWith(before)) return speak();
    const timer = setTimeout(speak, QUICK_REPLY_MS);
    return () => clearTimeout(timer);
  }, [view, status, names, replyDue]);

  useDelay(refusal, REFUSAL_MS, () => setRefusal(null));

  const refused = refusal?.moves === view.moves ? refusal.column : null;
  const featured = view.end?.winner ?? view.turn;
  const line = refused ? t('board-full', { column: refused }) : status;

  return (
    <div class={view.end?.winner ? 'board board-won' : 'board'} {...props.hooks}>
      <div class="board-bar">
        {props.controls}
        <div
          class={refused ? 'board-status refused' : 'board-status'}
          tabIndex={-1}
          data-status={view.status}
          data-long={line.length > LONG_STATUS ? '' : undefined}
        >
          {(!refused && heading) || (
            <>
              {featured && <span class={`stone stone-${featured}`} />}
              <span>{line}</span>
            </>
          )}
        </div>
      </div>
      <fieldset class="board-frame" ref={frame} aria-label={t('board-label')}>
        {columns.map((column) => {
          const open = column.landing !== null && !locked;
          const aimed = open && aim === column.column;
          return (
            <button
              key={column.column}
              type="button"
              class="board-column"
              data-column={column.column}
              data-full={column.closed ? '' : undefined}
              data-aimed={aimed ? '' : undefined}
              data-refused={refused === column.column ? '' : undefined}
              aria-disabled={open ? undefined : 'true'}
              aria-label={columnText(column)}
              {...handlers(column.column)}
            >
              {contents(column, aimed ? view.turn : null)}
            </button>
          );
        })}
        <SceneLines lines={view.scene.lines} />
      </fieldset>
      <CellTable scene={view.scene} names={names} />
      <p class="visually-hidden" aria-live="polite" data-announcer="">
        {/* A new node each time, so that the same words are spoken again. */}
        <span key={spoken.count}>{spoken.text}</span>
      </p>
    </div>
  );
}
