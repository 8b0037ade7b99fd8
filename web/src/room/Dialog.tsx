import type { ComponentChildren, JSX } from 'preact';
import { useModal } from '../lib/useModal';

interface Props {
  title: string;
  onClose(): void;
  /** Any submit button among them closes the dialog. */
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useModal();
  return (
    <dialog ref={dialog} class="room-dialog card" aria-labelledby="dialog-title" onClose={onClose}>
      <form method="dialog">
        <h2 id="dialog-title">{title}</h2>
        {children}
      </form>
    </dialog>
  );
}
