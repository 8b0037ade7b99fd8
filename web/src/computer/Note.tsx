import type { ComponentChildren, JSX } from 'preact';
import { t } from '../lib/messages';
import type { Hint } from './useHint';
import type { Reply } from './useReply';

interface Props {
  reply: Reply;
  hint: Hint;
  resigned: boolean;
  /** Another level to offer, between games. */
  suggested: number | null;
  onLevel(level: number): void;
}

function button(action: string, text: string, onClick: () => void): JSX.Element {
  return (
    <button type="button" class="button" data-action={action} onClick={onClick}>
      {text}
    </button>
  );
}

function contents(props: Props): [kind: string, body: ComponentChildren] | [] {
  const { reply, hint, resigned, suggested, onLevel } = props;
  if (reply.failed || hint.failed) {
    const retry = button('retry', t('computer-retry'), reply.failed ? reply.retry : hint.next);
    return ['failed', [t(reply.failed ? 'computer-failed' : 'computer-hint-failed'), retry]];
  }
  if (hint.shown) return [hint.shown.step, hint.shown.text];
  if (hint.asked > 0) return ['working', t('computer-hint-working')];
  if (suggested !== null) {
    const level = { level: suggested };
    const take = button('take-suggestion', t('computer-try', level), () => onLevel(suggested));
    return ['suggestion', [t('computer-suggestion', level), take]];
  }
  return resigned ? ['resigned', t('computer-resigned-note')] : [];
}

/** The one thing that the page has to say. The element stays, so a screen reader hears it fill. */
export function Note(props: Props): JSX.Element {
  const [kind, body] = contents(props);
  return (
    <p class="note" aria-live="polite" data-coach={kind}>
      {body}
    </p>
  );
}
