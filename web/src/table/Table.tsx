// The parts of the one layout that every page with a board has. table.css places them.

import { type ComponentChildren, type ComponentType, createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../lib/messages';
import { shield } from '../lib/presses';
import type { StorageProblem } from '../lib/stored';

/** What a page's entry puts at the head of its sidebar. It is drawn again whenever the sidebar is. */
export const SidebarHead = createContext<ComponentType | null>(null);

/** All that goes with the board: under it on a phone, and beside it on a wide screen. */
export function Sidebar({ children }: { children: ComponentChildren }): JSX.Element {
  // Where nothing can scroll, the board may keep a finger that drifts. See `.still`.
  useLayoutEffect(() => {
    const page = document.documentElement;
    const measure = (): void => {
      page.classList.toggle('still', page.scrollHeight <= page.clientHeight);
    };
    const sizes = new ResizeObserver(measure);
    sizes.observe(document.body);
    addEventListener('resize', measure);
    return () => {
      sizes.disconnect();
      removeEventListener('resize', measure);
    };
  }, []);
  const Head = useContext(SidebarHead);
  return (
    <div class="sidebar">
      {Head && <Head />}
      {children}
    </div>
  );
}

/** A row of buttons. One that takes another's place takes no press that was on its way there. */
export function ActionRow({ children }: { children: ComponentChildren }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const drawn = useRef<(string | undefined)[] | null>(null);
  useLayoutEffect(() => {
    const buttons = [...(row.current?.querySelectorAll<HTMLElement>('.button') ?? [])];
    const before = drawn.current;
    drawn.current = buttons.map(({ dataset }) => dataset.action);
    for (const [place, button] of buttons.entries()) {
      if (before && before[place] !== button.dataset.action) shield(button.getBoundingClientRect());
    }
  });
  return (
    <div class="actions" ref={row}>
      {children}
    </div>
  );
}

interface ButtonProps {
  action: string;
  onPress(): void;
  primary?: boolean | undefined;
  quiet?: boolean;
  /** It keeps the focus all the same, which a disabled element would drop. */
  disabled?: boolean;
  /** A second press would undo the first, so a double tap counts once. */
  once?: boolean;
  children: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { action, onPress, primary, quiet, disabled, once, children } = props;
  return (
    <button
      type="button"
      class={`button${primary ? ' primary' : ''}${quiet ? ' quiet' : ''}`}
      data-action={action}
      data-once={once ? '' : undefined}
      aria-disabled={disabled}
      onClick={() => disabled || onPress()}
    >
      {children}
    </button>
  );
}

interface NoticeProps {
  /** Names the messages `CATALOGUE-storage-PROBLEM`. */
  catalogue: 'game' | 'friend';
  /** Why the game on the board, or the seat at it, is not saved. */
  problem: StorageProblem | null;
  /** Why a finished game is not in the library. */
  unkept: StorageProblem | null;
  reviewable: boolean;
}

/** What could not be saved, or else what the review is for. */
export function Notice({ catalogue, problem, unkept, reviewable }: NoticeProps): JSX.Element {
  let text = reviewable ? t('game-review-hint') : null;
  if (problem) text = t(`${catalogue}-storage-${problem}`);
  if (unkept) text = t(`game-unkept-${unkept}`);
  return (
    <p
      class="table-notice"
      role="status"
      data-storage={problem ?? undefined}
      data-unkept={unkept ?? undefined}
    >
      {text}
    </p>
  );
}
