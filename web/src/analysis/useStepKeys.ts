import { useLayoutEffect, useRef } from 'preact/hooks';

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const BRACKETS: Record<string, number> = { '[': -1, ']': 1 };

/**
 * Steps through the moves with the brackets, and with the arrows too, unless someone came to the
 * board or the scores by keyboard: there the arrows choose a column.
 */
export function useStepKeys(step: ((by: number) => void) | null): void {
  const latest = useRef(step);
  latest.current = step;

  useLayoutEffect(() => {
    let cameByPointer = false;
    const onPointer = (): void => {
      cameByPointer = true;
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Tab') cameByPointer = false;
      if (!latest.current || event.altKey || event.ctrlKey || event.metaKey) return;
      const target = event.target as Element;
      if (target.matches('textarea, input:not([type="radio"])')) return;
      const choosing = !cameByPointer && target.closest('.board-frame, .scores');
      const by = BRACKETS[event.key] ?? (choosing ? undefined : ARROWS[event.key]);
      if (!by) return;
      event.preventDefault();
      event.stopPropagation();
      latest.current(by);
    };
    const removal = new AbortController();
    const options = { capture: true, signal: removal.signal };
    addEventListener('pointerdown', onPointer, options);
    addEventListener('keydown', onKey, options);
    return () => removal.abort();
  }, []);
}
