import { useLayoutEffect } from 'preact/hooks';

/** The wait lets the rest of a double tap pass. */
const DEAF_MS = 700;

/** While there is a `cause`, a press on the board does a task: a child tries that before a button. */
export function useBoardPress(cause: unknown, task: (press: Event) => void): void {
  useLayoutEffect(() => {
    if (!cause) return;
    const frame = document.querySelector('.board-frame');
    const timer = setTimeout(() => frame?.addEventListener('click', task), DEAF_MS);
    return () => {
      clearTimeout(timer);
      frame?.removeEventListener('click', task);
    };
  }, [cause]);
}
