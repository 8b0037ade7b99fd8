import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** A view with no board to play on. The page leaves the table's layout for as long as it shows. */
export function Sheet({ children }: { children: ComponentChildren }): JSX.Element {
  useLayoutEffect(() => {
    const root = document.getElementById('tournament');
    root?.classList.remove('table');
    return () => root?.classList.add('table');
  }, []);
  return <div class="tournament-sheet">{children}</div>;
}
