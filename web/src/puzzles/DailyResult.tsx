import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { copyFrom } from '../lib/clipboard';
import { t } from '../lib/messages';
import { dayName } from '../library/learning';
import { wishLink } from './address';
import { dayInWords } from './days';
import type { Deed } from './steps';

const SIGNS: Record<Deed, string> = { r: '🟩', w: '🟥', h: '💡', s: '🏳️' };

interface Props {
  day: number;
  today: number;
  id: string;
  deeds: string;
}

/** The day's result as a text to pass on. It gives no column away. */
export function DailyResult(props: Props): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [said, say] = useState<'copied' | 'copy-by-hand' | null>(null);
  const site = document.documentElement.dataset.publicUrl ?? location.origin;
  const signs = [...props.deeds].map((deed) => SIGNS[deed as Deed] ?? '').join('');
  const label =
    props.day === props.today
      ? t('puzzles-share-result')
      : t('puzzles-share-result-of', { date: dayInWords(props.day) });
  const text = [
    t('puzzles-share-heading', { date: dayName(props.day) }),
    signs,
    // By its id, since a friend may open it on another day.
    new URL(wishLink({ id: props.id }), site).href,
  ].join('\n');

  async function share(): Promise<void> {
    try {
      await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      const copied = field.current && (await copyFrom(field.current).catch(() => false));
      say(copied ? 'copied' : 'copy-by-hand');
    }
  }

  return (
    <section class="puzzle-daily">
      <p data-result={props.deeds}>
        <b>{label}</b> {signs}
      </p>
      <button type="button" class="button" data-action="share" data-once="" onClick={share}>
        {t('puzzles-share')}
      </button>
      {/* The old way to copy needs a field, and so does copying by hand. */}
      <textarea
        ref={field}
        class={said === 'copy-by-hand' ? undefined : 'visually-hidden'}
        readOnly
        tabIndex={-1}
        rows={4}
        value={text}
        aria-label={label}
      />
      <p role="status">{said && t(`puzzles-${said}`)}</p>
    </section>
  );
}
