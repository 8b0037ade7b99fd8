import type { JSX } from 'preact';
import type { GameView } from '#wasm/game';
import { Memo } from '../lib/Memo';
import { t } from '../lib/messages';
import type { Names, ShownCell } from './types';
import { cellText } from './words';

interface Props {
  columns: GameView['columns'];
  cells: readonly ShownCell[];
  names: Names | undefined;
}

function head(columns: Props['columns']): JSX.Element {
  return (
    <>
      <caption>{t('board-table')}</caption>
      <thead>
        <tr>
          <td />
          {columns.map(({ column }) => (
            <th key={column} scope="col">
              {t('board-column', { column })}
            </th>
          ))}
        </tr>
      </thead>
    </>
  );
}

/** The board as a table, for reading cell by cell with a screen reader. */
export function CellTable({ columns, cells, names }: Props): JSX.Element {
  const rows = [...new Set(cells.map(({ cell }) => cell.row))].reverse();
  const called = JSON.stringify(names);

  function row(number: number): JSX.Element {
    const own = cells.filter(({ cell }) => cell.row === number);
    const draw = (): JSX.Element => (
      <tr>
        <Memo on={number} draw={() => <th scope="row">{t('board-row', { row: number })}</th>} />
        {own.map(({ cell, last, marks, look }) => (
          <Memo
            key={cell.name}
            on={look + called}
            draw={() => <td>{cellText(cell, last, marks, names)}</td>}
          />
        ))}
      </tr>
    );
    return <Memo key={number} on={own.map(({ look }) => look).join() + called} draw={draw} />;
  }

  return (
    <div class="visually-hidden board-table">
      <table>
        <Memo on={columns.length} draw={() => head(columns)} />
        <tbody>{rows.map(row)}</tbody>
      </table>
    </div>
  );
}
