import type { GameView, PlayedMove, Player, SceneCell, SceneColumn, SceneMark } from '#wasm/game';
import { t } from '../lib/messages';
import type { Names } from './types';

export const colour = (player: Player): string => t(`board-colour-${player}`);

/** A seat that nobody has named, by both of the names that it goes by. */
export const seatText = (player: Player): string =>
  t('board-seat', { player, colour: colour(player) });

/** Whether a name ends in an honorific, whatever signs or digits follow it. */
function hasHonorific(name: string): boolean {
  const words = ` ${name.normalize().replace(/[^a-z가-힣]+$/i, '')}`;
  return t('board-honorifics')
    .split('|')
    .some((ending) => ending && words.endsWith(ending));
}

/** How a sentence calls a player: by name, or else by colour, as the coach does. */
export function who(player: Player, names?: Names): string {
  const name = names?.[player - 1]?.trim();
  if (!name) return colour(player);
  return names?.[2] === 'roles' || hasHonorific(name) ? name : t('board-named', { name });
}

export function statusText(view: GameView, names?: Names): string {
  const player = view.end?.winner ?? view.turn;
  if (!player) return t('board-draw');
  // Beside a scoreboard, which numbers the seats, the line ties the number to the colour.
  const unnamed = names && !names[player - 1]?.trim();
  return t(view.end ? 'board-won' : 'board-turn', {
    who: unnamed ? seatText(player) : who(player, names),
  });
}

export function moveText(move: PlayedMove, names?: Names): string {
  return t('board-move', { who: who(move.player, names), column: move.column, cell: move.cell });
}

/** What a screen reader hears when the position goes from `before` to `view`. */
export function changeText(
  before: string,
  view: GameView,
  setup: number,
  status: string,
  names?: Names,
): string {
  const played = view.moves.startsWith(before)
    ? view.history.slice(Math.max(before.length, setup)).slice(-2)
    : view.history.slice(setup).slice(-1);
  const winning = view.scene.columns.flatMap(({ cells }) => cells.filter((cell) => cell.win));
  const parts = played.map((move) => moveText(move, names));
  if (view.moves === '' && view.turn) parts.push(t('board-cleared'));
  parts.push(/[!?]$/.test(status) ? status : t('board-sentence', { text: status }));
  if (winning.length > 0) {
    parts.push(t('board-winning-cells', { cells: winning.map((cell) => cell.name).join(', ') }));
  }
  return parts.join(' ');
}

function describeColumn({ column, full, landing }: SceneColumn): string {
  if (full) return t('board-column-full', { column });
  return landing
    ? t('board-column-open', { column, cell: landing })
    : t('board-column', { column });
}

/** There are few of these, and every render asks for seven. */
const columnTexts = new Map<string, string>();

export function columnText(column: SceneColumn): string {
  const key = `${column.column} ${column.full} ${column.landing}`;
  const text = columnTexts.get(key) ?? describeColumn(column);
  columnTexts.set(key, text);
  return text;
}

function markText({ kind, player }: SceneMark, names?: Names): string {
  const text = t(`board-mark-${kind}`);
  return player ? t('board-mark-of', { text, who: who(player, names) }) : text;
}

export function cellText(cell: SceneCell, names?: Names): string {
  const text = [
    cell.name,
    cell.stone ? who(cell.stone, names) : t('board-cell-empty'),
    ...(cell.last ? [t('board-cell-last')] : []),
    ...(cell.win ? [t('board-cell-win')] : []),
    ...(cell.better ? [t('board-cell-better')] : []),
    ...cell.marks.map((mark) => markText(mark, names)),
  ].join(', ');
  return cell.label ? `${text} ${cell.label}` : text;
}
