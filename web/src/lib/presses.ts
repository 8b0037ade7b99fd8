// Keeps a press, and the keyboard's focus, with what the user meant when controls come and go.

/** Longer than the gap in a double tap, and than it takes to stop a finger on its way. */
export const SHIELD_MS = 500;
/** How far apart the two taps of a double tap may land, in pixels. */
const REACH = 32;
const CONTROLS = 'a[href], button, summary';
const LAST_PRESS_KEY = 'samok.last-press';

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

interface Press {
  x: number;
  y: number;
  at: number;
}

/** Covers part of the screen for a moment, so that a press there does nothing. */
export function shield({ left, top, width, height }: Box, ms = SHIELD_MS): void {
  const cover = document.createElement('div');
  cover.className = 'shield';
  cover.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  // Without this the press would still take the focus away.
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  // An open dialog lies above all else, so only its own children can cover it.
  (document.querySelector('dialog[open]') ?? document.body).append(cover);
  setTimeout(() => cover.remove(), ms);
}

function shieldPress({ x, y, at }: Press): void {
  const left = at + SHIELD_MS - Date.now();
  const box = { left: x - REACH, top: y - REACH, width: 2 * REACH, height: 2 * REACH };
  if (left > 0 && left <= SHIELD_MS) shield(box, left);
}

/** What a press on a control would do. Other words mean another deed, as on a hint's button. */
const deedOf = (control: HTMLElement): string => `${control.dataset.action} ${control.textContent}`;

/**
 * Shields the place of a press as soon as a second one there would do something else. A control
 * with `data-once`, which a second press would undo, is shielded at once.
 */
function watchPress(control: HTMLElement, press: Press): void {
  if (control.dataset.once !== undefined) {
    shieldPress(press);
    return;
  }
  const deed = deedOf(control);
  // A board has its own rule for a second press, so it only has to be there still.
  const board = control.closest('.board-frame');
  const stop = (): void => {
    changes.disconnect();
    removeEventListener('scroll', check, true);
  };
  const check = (): void => {
    const there = document.elementFromPoint(press.x, press.y);
    if (board ? board.contains(there) : control.contains(there) && deedOf(control) === deed) return;
    stop();
    shieldPress(press);
  };
  const changes = new MutationObserver(check);
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  addEventListener('scroll', check, true);
  setTimeout(stop, SHIELD_MS);
}

/** Makes the second tap of a double tap harmless, also if the first has led to another page. */
export function guardDoubleTaps(): void {
  let last: Press | null = null;
  const onClick = ({ target, detail, clientX: x, clientY: y }: MouseEvent): void => {
    const control = (target as Element).closest<HTMLElement>(CONTROLS);
    // A key has no place.
    if (!control || detail === 0) return;
    last = { x, y, at: Date.now() };
    watchPress(control, last);
  };
  addEventListener('click', onClick, true);
  try {
    const before = sessionStorage.getItem(LAST_PRESS_KEY);
    sessionStorage.removeItem(LAST_PRESS_KEY);
    if (before) shieldPress(JSON.parse(before));
  } catch {
    // Without storage the guard ends with the page.
    return;
  }
  addEventListener('pagehide', () => {
    try {
      if (last) sessionStorage.setItem(LAST_PRESS_KEY, JSON.stringify(last));
    } catch {
      // As above.
    }
  });
}

/** Moves the focus to the line above the board: not onto it, where Enter would play a stone. */
export function focusTable(): void {
  const place = document.querySelector<HTMLElement>('.table .board-status') ?? mainPart();
  place?.focus({ preventScroll: true });
}

/** The same, and brings the board back into view, for a press that has changed what is on it. */
export function returnToBoard(): void {
  focusTable();
  document.querySelector('.board-frame')?.scrollIntoView({ block: 'nearest' });
}

function mainPart(): HTMLElement | null {
  const main = document.querySelector('main');
  main?.setAttribute('tabindex', '-1');
  return main;
}

/** Catches the focus when the element that has it is taken off the page. */
export function keepFocus(): void {
  let focused: Element | null = null;
  addEventListener('focusin', ({ target }) => {
    focused = target as Element;
  });
  new MutationObserver(() => {
    if (focused?.isConnected === false && document.activeElement === document.body) focusTable();
  }).observe(document.body, { subtree: true, childList: true });
}
