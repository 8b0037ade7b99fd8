import type { JSX } from 'preact';
import type { GameView } from '#wasm/game';
import { t } from '../lib/messages';
import type { Mark, Names } from './types';
import { cellText } from './words';

interface Props {
  view: GameView;
  marks: readonly Mark[];
  names: Names | undefined;
}

/** The board as a table, for reading cell by cell with a screen reader. */
export function CellTable({ view, marks, names }: Props): JSX.Element {
  const last = view.history.at(-1)?.cell;
  const cells = view.columns.flatMap((column) => column.cells);
  const rows = [...new Set(cells.map((cell) => cell.row))].reverse();
  return (
    <div class="visually-hidden">
      <table>
        <caption>{t('board-table')}</caption>
        <thead>
          <tr>
            <td />
            {view.columns.map(({ column }) => (
              <th key={column} scope="col">
                {t('board-column', { column })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">{t('board-row', { row })}</th>
              {cells
                .filter((cell) => cell.row === row)
                .map((cell) => {
                  const advice = marks.filter((mark) => mark.cell === cell.name);
                  return (
                    <td key={cell.name}>{cellText(cell, cell.name === last, advice, names)}</td>
                  );
                })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
