import type { JSX } from 'preact';
import type { SceneLine } from '#wasm/game';

/** Lines of four, drawn across the cells. The sentence beside the board names them. */
export function SceneLines({ lines }: { lines: SceneLine[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  const path = ({ from, to }: SceneLine): string => `M${from[0]} ${-from[1]}L${to[0]} ${-to[1]}`;
  return (
    <svg class="board-lines" viewBox="0.5 -6.5 7 6" aria-hidden="true">
      <path class="board-line-edges" d={lines.map(path).join('')} />
      {lines.map((line) => (
        <path key={path(line)} data-line={line.player} d={path(line)} />
      ))}
    </svg>
  );
}
