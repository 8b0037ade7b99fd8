import type { JSX } from 'preact';
import type { Scene, SceneColumn } from '#wasm/game';
import { Memo } from '../lib/Memo';
import { t } from '../lib/messages';
import type { Names } from './types';
import { cellText } from './words';

function head(columns: SceneColumn[]): JSX.Element {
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
export function CellTable(props: { scene: Scene; names: Names | undefined }): JSX.Element {
  const { scene, names } = props;
  const cells = scene.columns.flatMap((column) => column.cells);
  const rows = [...new Set(cells.map(({ row }) => row))].reverse();

  function row(number: number): JSX.Element {
    const own = cells.filter((cell) => cell.row === number);
    const draw = (): JSX.Element => (
      <tr>
        <th scope="row">{t('board-row', { row: number })}</th>
        {own.map((cell) => (
          <td key={cell.name}>{cellText(cell, names)}</td>
        ))}
      </tr>
    );
    return <Memo key={number} on={JSON.stringify([own, names])} draw={draw} />;
  }

  return (
    <div class="visually-hidden board-table">
      <table>
        <Memo on={scene.columns.length} draw={() => head(scene.columns)} />
        <tbody>{rows.map(row)}</tbody>
      </table>
    </div>
  );
}
