import type { GameView } from '#wasm/game';
import { t } from '../lib/messages';
import type { CellView, ColumnView, Mark, Names, Player } from './types';

/** How a sentence calls a player. */
export function who(player: Player, names?: Names): string {
  const name = names?.[player - 1]?.trim();
  if (name && names?.[2] === 'roles') return name;
  return name ? t('board-named', { name }) : t('board-player', { player });
}

export function statusText(view: GameView, names?: Names): string {
  if (view.winner) return t('board-won', { who: who(view.winner, names) });
  if (view.turn) return t('board-turn', { who: who(view.turn, names) });
  return t('board-draw');
}

export function moveText(move: GameView['history'][number], names?: Names): string {
  return t('board-move', { who: who(move.player, names), column: move.column, cell: move.cell });
}

/** What a screen reader hears when the position goes from `before` to `view`. */
export function changeText(before: string, view: GameView, status: string, names?: Names): string {
  const played = view.moves.startsWith(before)
    ? view.history.slice(before.length).slice(-2)
    : view.history.slice(-1);
  const winning = view.columns.flatMap(({ cells }) => cells.filter((cell) => cell.win));
  const parts = played.map((move) => moveText(move, names));
  if (view.moves === '') parts.push(t('board-cleared'));
  parts.push(t('board-sentence', { text: status }));
  if (winning.length > 0) {
    parts.push(t('board-winning-cells', { cells: winning.map((cell) => cell.name).join(', ') }));
  }
  return parts.join(' ');
}

function describeColumn({ column, full, landing }: ColumnView): string {
  if (full) return t('board-column-full', { column });
  return landing
    ? t('board-column-open', { column, cell: landing })
    : t('board-column', { column });
}

/** There are few of these, and every render asks for seven. */
const columnTexts = new Map<string, string>();

export function columnText(column: ColumnView): string {
  const key = `${column.column} ${column.full} ${column.landing}`;
  const text = columnTexts.get(key) ?? describeColumn(column);
  columnTexts.set(key, text);
  return text;
}

function markText({ kind, player, label }: Mark, names?: Names): string {
  const text = t(`board-mark-${kind}`);
  const owned = player ? t('board-mark-of', { text, who: who(player, names) }) : text;
  return label ? `${owned} ${label}` : owned;
}

export function cellText(cell: CellView, last: boolean, marks: Mark[], names?: Names): string {
  return [
    cell.name,
    cell.stone ? who(cell.stone, names) : t('board-cell-empty'),
    ...(last ? [t('board-cell-last')] : []),
    ...(cell.win ? [t('board-cell-win')] : []),
    ...marks.map((mark) => markText(mark, names)),
  ].join(', ');
}
