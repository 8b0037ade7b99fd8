import type { JSX } from 'preact';
import type { Player, SceneCell } from '#wasm/game';

interface Props {
  cell: SceneCell;
  /** Whose stone is about to land here. */
  preview: Player | null;
}

export function Cell({ cell, preview }: Props): JSX.Element {
  const shown = cell.stone ?? preview;
  return (
    <span
      class="cell"
      data-cell={cell.name}
      data-row={cell.row}
      data-stone={cell.stone ?? undefined}
      data-win={cell.win ? '' : undefined}
      data-last={cell.last ? '' : undefined}
      data-preview={preview ?? undefined}
    >
      {shown && <span class={`stone stone-${shown}`} />}
      {cell.marks.map(({ kind, player }) => (
        <span
          key={`${kind}${player}`}
          class={kind === 'ghost' ? `mark stone stone-${player ?? 1}` : 'mark'}
          data-mark={kind}
          data-player={player ?? undefined}
        />
      ))}
      {cell.better && <span class="mark-better" data-better="" />}
      {cell.label && <span class="mark-label">{cell.label}</span>}
    </span>
  );
}
