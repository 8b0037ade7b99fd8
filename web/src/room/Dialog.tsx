import type { ComponentChildren, JSX } from 'preact';
import { useModal } from '../lib/useModal';

interface Props {
  title: ComponentChildren;
  onClose(): void;
  /** Takes the form's submission. Without it, any submit button closes the dialog. */
  onSubmit?(form: HTMLFormElement): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, onSubmit, children }: Props): JSX.Element {
  const dialog = useModal();
  return (
    <dialog ref={dialog} class="room-dialog card" aria-labelledby="dialog-title" onClose={onClose}>
      <form
        class="stack"
        method="dialog"
        onSubmit={(event) => {
          // The button that only closes the dialog is the one that skips the form's checks.
          if (!onSubmit || event.submitter?.hasAttribute('formnovalidate')) return;
          event.preventDefault();
          onSubmit(event.currentTarget);
        }}
      >
        <h2 id="dialog-title">{title}</h2>
        {children}
      </form>
    </dialog>
  );
}

export function CloseButton({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <button type="submit" class="button" data-action="cancel" formNoValidate>
      {children}
    </button>
  );
}
