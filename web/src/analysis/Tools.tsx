import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PlayOnLink, ReviewLink } from '../board/Links';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import { type Picture, savePicture } from './picture';

interface Props {
  picture: Picture;
  link: string;
  /** The whole line on the board, which is what a review is of. */
  line: string;
  /** How many of its moves only set up the board. */
  setup: number;
  hidden: boolean;
  bestLine: 'idle' | 'searching' | 'playing';
  onBestLine(): void;
  onHide(): void;
  onSetup(): void;
  onPaste(): void;
  onNew(): void;
}

const BEST_LINE_LABELS = { idle: 'best-line', searching: 'working', playing: 'stop' };

/** The tools that a second press would undo. */
const TOGGLES = ['best-line', 'hide'];

function tool(action: string, label: string, press: () => void, disabled = false): JSX.Element {
  return (
    <Button action={action} once={TOGGLES.includes(action)} disabled={disabled} onPress={press}>
      {t(`analysis-${label}`)}
    </Button>
  );
}

export function Tools({ picture, link, line, setup, hidden, bestLine, ...on }: Props): JSX.Element {
  const [said, say] = useState<{ link: string; message: string } | null>(null);
  const message = said?.link === link ? said.message : null;
  const field = useRef<HTMLInputElement>(null);
  const over = !picture.view.turn;
  const review = line.length > setup && pageLink('review', line, setup);

  useLayoutEffect(() => {
    if (!said) return;
    field.current?.focus();
    field.current?.select();
  }, [said]);

  async function copy(): Promise<void> {
    try {
      // A page served over plain HTTP has no clipboard, and any browser may refuse.
      await navigator.clipboard.writeText(link);
      say({ link, message: 'copied' });
    } catch {
      say({ link, message: 'copy-by-hand' });
    }
  }

  function save(): void {
    savePicture(picture).catch(() => say({ link, message: 'picture-failed' }));
  }

  return (
    <section class="stack" aria-label={t('analysis-tools')}>
      <div class="actions">
        {over
          ? review && <ReviewLink href={review} primary />
          : tool('best-line', BEST_LINE_LABELS[bestLine], on.onBestLine, hidden)}
        {tool('hide', hidden ? 'show' : 'hide', on.onHide)}
      </div>
      {!over && (
        <div class="actions">
          <PlayOnLink moves={picture.view.moves} setup={setup} />
        </div>
      )}
      <div class="tools-grid">
        {tool('setup', 'setup', on.onSetup)}
        {tool('paste', 'paste', on.onPaste)}
        {tool('new-game', 'new', on.onNew)}
        {tool('copy', 'copy', copy)}
        {tool('picture', 'picture', save)}
        {!over && review && <ReviewLink href={review} primary={false} />}
      </div>
      <div class="tools-notice" role="status" data-notice={message ?? undefined}>
        {message === 'copy-by-hand' ? (
          <label>
            {t('analysis-copy-by-hand')}
            <input ref={field} type="text" readOnly value={link} />
          </label>
        ) : (
          message && t(`analysis-${message}`)
        )}
      </div>
    </section>
  );
}
