// What samok needs of a browser. docs/playing.md names the oldest ones that have it.

/** A module with nothing but a table of references: the newest WebAssembly that ours use. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 4, 4, 1, 111, 0, 0];

/** Whether the board can be laid out, and the rules can run. */
export function canPlay(): boolean {
  try {
    new WebAssembly.Module(new Uint8Array(PROBE));
    return CSS.supports('aspect-ratio', '1');
  } catch {
    return false;
  }
}

export const hasDialogs = (): boolean => 'HTMLDialogElement' in window;

/** Whether the focus came by keyboard. Safari before 15.4 cannot tell, and throws. */
export function showsFocus(element: Element): boolean {
  return CSS.supports('selector(:focus-visible)') && element.matches(':focus-visible');
}
