import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { ask } from '../engine/client';
import { t } from '../lib/messages';
import { useModal } from '../lib/useModal';
import { Confirm } from './Confirm';
import { type OpenGame, useReading } from './useReading';

interface Props {
  onOpen: OpenGame;
  onClose(): void;
}

/** A dialog that takes a position in any notation. */
export function Paste({ onOpen, onClose }: Props): JSX.Element {
  const dialog = useModal();
  const field = useRef<HTMLTextAreaElement>(null);
  const close = (): void => dialog.current?.close();
  const reader = useReading((moves, note) => {
    close();
    onOpen(moves, note);
  });

  function submit(event: Event): void {
    event.preventDefault();
    reader.read((options) => ask('readText', field.current?.value ?? '', options));
  }

  return (
    <dialog ref={dialog} class="paste card" aria-label={t('analysis-paste')} onClose={onClose}>
      <form onSubmit={submit}>
        <label>
          {t('analysis-paste-label')}
          <textarea ref={field} rows={7} spellcheck={false} autocapitalize="off" />
        </label>
        <Confirm problem={reader.problem} working={reader.working} onCancel={close} />
      </form>
    </dialog>
  );
}
