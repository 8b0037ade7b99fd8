import type { JSX } from 'preact';
import type { CellView, Mark, Player } from './types';

interface Props {
  cell: CellView;
  last: boolean;
  /** Whose stone is about to land here. */
  preview: Player | null;
  marks: readonly Mark[];
}

export function Cell({ cell, last, preview, marks }: Props): JSX.Element {
  const shown = cell.stone ?? preview;
  const label = marks.find((mark) => mark.label)?.label;
  return (
    <span
      class="cell"
      data-cell={cell.name}
      data-row={cell.row}
      data-stone={cell.stone ?? undefined}
      data-win={cell.win ? '' : undefined}
      data-last={last ? '' : undefined}
      data-preview={preview ?? undefined}
    >
      {shown && <span class={`stone stone-${shown}`} />}
      {marks.map(({ kind, player }) => (
        <span
          key={`${kind}${player}`}
          class={kind === 'ghost' ? `mark stone stone-${player ?? 1}` : 'mark'}
          data-mark={kind}
          data-player={player}
        />
      ))}
      {label && <span class="mark-label">{label}</span>}
    </span>
  );
}
