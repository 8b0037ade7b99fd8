import { useLayoutEffect, useRef } from 'preact/hooks';

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const BRACKETS: Record<string, number> = { '[': -1, ']': 1 };

/**
 * Steps through the moves with the brackets, and with the arrows too, except where they are
 * `choosing` a column. That is told whether the focus came by keyboard.
 */
export function useStepKeys(
  step: ((by: number) => void) | null,
  choosing: (target: Element, tabbed: boolean) => boolean,
): void {
  const latest = useRef({ step, choosing });
  latest.current = { step, choosing };

  useLayoutEffect(() => {
    let cameByPointer = false;
    const onPointer = (): void => {
      cameByPointer = true;
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Tab') cameByPointer = false;
      const { step, choosing } = latest.current;
      if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
      const target = event.target as Element;
      if (target.matches('textarea, input:not([type="radio"])')) return;
      const taken = event.shiftKey || choosing(target, !cameByPointer);
      const by = BRACKETS[event.key] ?? (taken ? undefined : ARROWS[event.key]);
      if (!by) return;
      event.preventDefault();
      event.stopPropagation();
      step(by);
    };
    const removal = new AbortController();
    const options = { capture: true, signal: removal.signal };
    addEventListener('pointerdown', onPointer, options);
    addEventListener('keydown', onKey, options);
    return () => removal.abort();
  }, []);
}
