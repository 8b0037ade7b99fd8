import { useLayoutEffect } from 'preact/hooks';

/** What a hand can point at: a cell by its name, or a button by its `data-action`. */
export type Target = { cell: string } | { action: string };

/** Points a hand at the next thing to press, for someone who cannot read. hand.css draws it. */
export function useHand(target: Target | null): void {
  // After every drawing, since any of them may have replaced the element.
  useLayoutEffect(() => {
    if (!target) return;
    const pointed = document.querySelector(
      'cell' in target ? `[data-cell="${target.cell}"]` : `[data-action="${target.action}"]`,
    );
    pointed?.setAttribute('data-hand', '');
    return () => pointed?.removeAttribute('data-hand');
  });
}
