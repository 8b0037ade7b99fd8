import { useRef, useState } from 'preact/hooks';

/** How long after a finger lifts the browser may still send its click. */
const TOUCH_CLICK_MS = 1000;

interface ColumnHandlers {
  tabIndex: number;
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerLeave(event: PointerEvent): void;
  onContextMenu(event: MouseEvent): void;
  onClick(event: MouseEvent): void;
  onKeyDown(event: KeyboardEvent): void;
  onFocus(event: FocusEvent): void;
  onBlur(): void;
}

interface ColumnInput {
  /** The column that a press would play, if the player is pointing at one. */
  aim: number | null;
  handlers(column: number): ColumnHandlers;
}

const buttonOf = (event: Event): HTMLElement => event.currentTarget as HTMLElement;

function isOver(event: PointerEvent): boolean {
  const { left, right, top, bottom } = buttonOf(event).getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** The key's place counts too: an input method or a French layout hides the digit. */
function digitOf({ key, code }: KeyboardEvent): number {
  return Number(/^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1]);
}

/** Turns mouse, touch and keys on a row of `count` buttons into aiming and pressing. */
export function useColumnInput(
  count: number,
  press: (column: number, time: number) => void,
): ColumnInput {
  const [aim, setAim] = useState<number | null>(null);
  const [tabStop, setTabStop] = useState(Math.ceil(count / 2));
  const fingers = useRef(new Set<number>());
  const liftedAt = useRef(Number.NEGATIVE_INFINITY);

  const dropAim = (column: number): void => setAim((now) => (now === column ? null : now));

  function moveFocus(event: KeyboardEvent, column: number): void {
    event.preventDefault();
    buttonOf(event).parentElement?.querySelector<HTMLElement>(`[data-column="${column}"]`)?.focus();
    setAim(column);
  }

  const handlers = (column: number): ColumnHandlers => ({
    tabIndex: column === tabStop ? 0 : -1,
    onPointerDown(event) {
      if (event.pointerType === 'touch') fingers.current.add(event.pointerId);
      else liftedAt.current = Number.NEGATIVE_INFINITY;
      setAim(column);
    },
    onPointerMove(event) {
      if (event.pointerType !== 'touch') setAim(column);
      else if (!isOver(event) && fingers.current.delete(event.pointerId)) dropAim(column);
    },
    // A finger plays as it lifts: one that rests to see the preview gets no click.
    onPointerUp(event) {
      if (event.pointerType !== 'touch') return;
      liftedAt.current = event.timeStamp;
      if (fingers.current.delete(event.pointerId)) press(column, event.timeStamp);
    },
    onPointerLeave(event) {
      fingers.current.delete(event.pointerId);
      dropAim(column);
    },
    onContextMenu(event) {
      if (fingers.current.size > 0) event.preventDefault();
    },
    onClick(event) {
      if (event.detail > 0 && event.timeStamp - liftedAt.current < TOUCH_CLICK_MS) return;
      // Safari does not focus a clicked button, and the keys need the focus.
      buttonOf(event).focus({ preventScroll: true });
      press(column, event.timeStamp);
    },
    onKeyDown(event) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const steps: Record<string, number> = {
        ArrowLeft: Math.max(1, column - 1),
        ArrowRight: Math.min(count, column + 1),
        Home: 1,
        End: count,
      };
      const step = steps[event.key];
      const chosen = event.key === 'Enter' ? column : digitOf(event);
      if (step) moveFocus(event, step);
      else if (chosen >= 1 && chosen <= count) {
        moveFocus(event, chosen);
        if (!event.repeat) press(chosen, event.timeStamp);
      }
    },
    onFocus(event) {
      setTabStop(column);
      if (buttonOf(event).matches(':focus-visible')) setAim(column);
    },
    onBlur: () => dropAim(column),
  });

  return { aim, handlers };
}
