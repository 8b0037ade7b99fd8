import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Routine, RoutineButton } from './Routine';

/** Beside the board there is room for the routine from the start. */
const WIDE = '(min-aspect-ratio: 6 / 5) and (min-height: 650px)';

/** The button that opens the routine, and its card while it is open. */
export function useRoutine(
  step: number | null,
  isWanted: boolean,
): [JSX.Element, JSX.Element | false] {
  const [chosen, choose] = useState<boolean | null>(null);
  const isOpen = chosen ?? (isWanted && matchMedia(WIDE).matches);
  return [
    <RoutineButton key="routine" isOpen={isOpen} onToggle={() => choose(!isOpen)} />,
    isOpen && <Routine step={step} isAsked={chosen === true} />,
  ];
}
