import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { showsFocus } from '../lib/browser';

/** How long after a finger lifts the browser may still send its click. */
const TOUCH_CLICK_MS = 1000;
/** A finger that travels further up or down than this, in pixels, is swiping and not pressing. */
const LONGEST_DRIFT = 44;
const TAKES_DIGITS = 'dialog, select, textarea, input:not([type="radio"])';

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
  /** For the element that holds the buttons. */
  frame: RefObject<HTMLFieldSetElement | null>;
  handlers(column: number): ColumnHandlers;
}

const buttonOf = (event: Event): HTMLElement => event.currentTarget as HTMLElement;

const hasModifier = (event: KeyboardEvent): boolean =>
  event.altKey || event.ctrlKey || event.metaKey;

function isOver(event: PointerEvent): boolean {
  const { left, right, top, bottom } = buttonOf(event).getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** The key's place counts too: an input method or a French layout hides the digit. */
function digitOf({ key, code }: KeyboardEvent): number {
  return Number(/^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1]);
}

/**
 * Turns mouse, touch and keys on a row of `count` buttons into aiming and pressing.
 * If it `hearsPage`, a digit plays wherever the focus is, but for a text field or a dialog.
 */
export function useColumnInput(
  count: number,
  hearsPage: boolean,
  press: (column: number, time: number) => void,
): ColumnInput {
  const [aim, setAim] = useState<number | null>(null);
  const [tabStop, setTabStop] = useState(Math.ceil(count / 2));
  const frame = useRef<HTMLFieldSetElement>(null);
  /** The height at which each finger came down. */
  const fingers = useRef(new Map<number, number>());
  const liftedAt = useRef(Number.NEGATIVE_INFINITY);

  const dropAim = (column: number): void => setAim((now) => (now === column ? null : now));

  function moveFocus(event: KeyboardEvent, column: number): void {
    event.preventDefault();
    frame.current?.querySelector<HTMLElement>(`[data-column="${column}"]`)?.focus();
    setAim(column);
  }

  function playKey(event: KeyboardEvent, column: number): void {
    if (!(column >= 1 && column <= count)) return;
    moveFocus(event, column);
    if (!event.repeat) press(column, event.timeStamp);
  }

  useLayoutEffect(() => {
    if (!hearsPage) return;
    const onKey = (event: KeyboardEvent): void => {
      const isTaken = event.defaultPrevented || hasModifier(event);
      if (!isTaken && !(event.target as Element).closest(TAKES_DIGITS))
        playKey(event, digitOf(event));
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  function isSliding(event: PointerEvent): boolean {
    const start = fingers.current.get(event.pointerId) ?? event.clientY;
    return !isOver(event) || Math.abs(event.clientY - start) > LONGEST_DRIFT;
  }

  const handlers = (column: number): ColumnHandlers => ({
    tabIndex: column === tabStop ? 0 : -1,
    onPointerDown(event) {
      if (event.pointerType === 'touch') fingers.current.set(event.pointerId, event.clientY);
      else liftedAt.current = Number.NEGATIVE_INFINITY;
      setAim(column);
    },
    onPointerMove(event) {
      if (event.pointerType !== 'touch') setAim(column);
      else if (isSliding(event) && fingers.current.delete(event.pointerId)) dropAim(column);
    },
    // A finger plays as it lifts: one that rests to see the preview gets no click.
    onPointerUp(event) {
      if (event.pointerType !== 'touch') return;
      liftedAt.current = event.timeStamp;
      if (fingers.current.delete(event.pointerId)) press(column, event.timeStamp);
    },
    // This also follows when the browser takes the finger over to scroll.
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
      if (hasModifier(event)) return;
      const steps: Record<string, number> = {
        ArrowLeft: Math.max(1, column - 1),
        ArrowRight: Math.min(count, column + 1),
        Home: 1,
        End: count,
      };
      const step = steps[event.key];
      if (step) moveFocus(event, step);
      else playKey(event, event.key === 'Enter' ? column : digitOf(event));
    },
    onFocus(event) {
      setTabStop(column);
      if (showsFocus(buttonOf(event))) setAim(column);
    },
    onBlur: () => dropAim(column),
  });

  return { aim, frame, handlers };
}
