import type { JSX } from 'preact';

/** A share as a bar. Words beside it say the same. */
export function Bar({ percent }: { percent: number }): JSX.Element {
  return (
    <span class="bar">
      <span style={{ width: `${percent}%` }} />
    </span>
  );
}
