// A board in black and white. It is all strokes and fills, which every browser prints.

import type { JSX } from 'preact';
import type { PaperPuzzle, Player } from '#wasm/progress';
import { PLAYERS } from '../board/types';
import { t } from '../lib/messages';
import { stoneText } from './words';

/** A stone around the origin, with the mark that it has on the screen. A cell is 1 wide. */
function shape(player: Player): JSX.Element {
  return (
    <g class={`paper-stone-${player}`}>
      <circle r="0.39" />
      {player === 1 ? <circle r="0.14" /> : <path d="M0-.12.12 0 0 .12-.12 0z" />}
    </g>
  );
}

/** A stone in a line of text. */
export function Stone({ player }: { player: Player }): JSX.Element {
  return (
    <svg class="paper-stone" viewBox="-0.45 -0.45 0.9 0.9" aria-hidden="true">
      {shape(player)}
    </svg>
  );
}

function description({ number, scene }: PaperPuzzle): string {
  const cells = scene.columns.flatMap((column) => column.cells);
  const stones = PLAYERS.map((player) => {
    const names = cells.filter(({ stone }) => stone === player).map(({ name }) => name);
    return t('worksheet-stones', { who: stoneText(player), cells: names.join(', ') });
  });
  return [t('worksheet-board', { number }), ...stones].join(' ');
}

export function Diagram({ puzzle }: { puzzle: PaperPuzzle }): JSX.Element {
  return (
    <svg class="diagram" viewBox="0.4 -7.2 7.2 6.8" role="img" aria-label={description(puzzle)}>
      {puzzle.scene.columns.map(({ column, cells }) => (
        <g key={column}>
          <text x={column} y="-6.68">
            {column}
          </text>
          {cells.map(({ name, row, stone }) => (
            <g
              key={name}
              transform={`translate(${column} ${-row})`}
              data-cell={name}
              data-stone={stone ?? undefined}
            >
              <rect x="-0.5" y="-0.5" width="1" height="1" />
              {stone && shape(stone)}
            </g>
          ))}
        </g>
      ))}
      {/* Open at the top, where the stones go in. */}
      <path class="diagram-walls" d="M.5-6.5v6h7v-6" />
    </svg>
  );
}
